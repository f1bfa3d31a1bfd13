# Runs in seconds and learns nothing: for trying out a change or a machine.
steps: 4096
arenas_per_lesson: 2
resolution: 36
network:
  vision: {width: 8, features: 32, rows: 12}
  memory: 32
ppo: {environments: 32, rollout: 16, minibatches: 2}
curiosity: {encoder: debug, hidden: 16}
validation: {arenas: 6}
