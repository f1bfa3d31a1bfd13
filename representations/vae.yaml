# A beta-VAE. When a training run pretrains it, settings of the world that are not given here,
# such as `curriculum`, `rules`, `resolution` and `seed`, come from that run.
frames: 48000
encoder:
  kind: vae
  vision: {width: 32}
  features: 64
  beta: 4
training: {updates: 1500, batch: 128, learning_rate: 0.005}
