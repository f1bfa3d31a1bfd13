# Inverse-dynamics features: whatever tells which action led from one frame to the next.
frames: 60000
encoder:
  kind: inverse
  vision: {width: 32}
  features: 64
training: {updates: 1500, batch: 128, learning_rate: 0.005}
