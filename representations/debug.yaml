# Runs in seconds and learns next to nothing: for trying out a change or a machine.
arenas_per_lesson: 2
frames: 512
encoder:
  vision: {width: 8, features: 32, rows: 12}
  features: 4
training: {updates: 20, batch: 32}
