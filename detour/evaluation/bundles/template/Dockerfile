FROM python:3.14-slim
COPY requirements.txt /aaio/
RUN pip install --no-cache-dir -r /aaio/requirements.txt
COPY agent.py CARD.md /aaio/
COPY data /aaio/data
WORKDIR /aaio
RUN python -c "import agent; agent.Agent()"
