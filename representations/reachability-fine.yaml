# Reachability on a finer scale and from longer walks, for small rooms.
frames: 90000
walk: 280
encoder:
  kind: reachability
  vision: {width: 32}
  features: 32
  near: 3
  gap: 3
training: {updates: 2500, batch: 128, learning_rate: 0.005}
