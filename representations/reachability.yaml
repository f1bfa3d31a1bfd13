# The network of episodic curiosity, which tells whether two frames are within a few steps.
frames: 60000
walk: 128  # it needs frames that are far apart in one episode
encoder:
  kind: reachability
  vision: {width: 32}
  features: 32
  near: 5
training: {updates: 1500, batch: 128, learning_rate: 0.005}
