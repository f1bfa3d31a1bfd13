curriculum: open-field
arenas_per_lesson: 2
rules:
- v4
randomise:
  colours: 0.05
  light: 0.05
  dynamics: 0.05
environment: null
distractor: null
resolution: 36
action_repeat: 12
seed: 0
device: cpu
precision: auto
threads: 1
backend: simulator
player: null
frames: 512
walk: 24
policy: null
dataset: null
encoder:
  kind: vae
  vision:
    kind: strips
    width: 8
    features: 32
    rows: 12
  features: 4
  online:
    environments: 32
    every: 1
    updates: 4
    batch: 128
    learning_rate: 0.001
  beta: 4.0
  speck_weight: 50.0
training:
  updates: 20
  batch: 32
  learning_rate: 0.005
report: false
