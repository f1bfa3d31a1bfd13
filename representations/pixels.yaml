# No encoding: the centred pixels themselves. The frames give only the mean image and the scale.
frames: 16000
encoder: {kind: pixels}
