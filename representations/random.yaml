# A network that is never trained. The frames give only the mean image and the scale.
frames: 16000
encoder:
  kind: random
  vision: {width: 32}
  features: 64
