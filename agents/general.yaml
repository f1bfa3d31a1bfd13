# Every skill that the Olympics name. docs/results.md says how these settings were chosen, and how
# the training of the built-in agent `general` differed.
curriculum: general
mentor: {agent: general, steps: 2.5e6}
rules: [v1, v4, v1]  # v1 is the harder: its agent has no brake, and a narrow view
action_repeat: 2
steps: 73e6
seed: 3
arenas_per_lesson: 250
network:
  vision: {width: 96, rows: 40}
  blocks_before: 1
  blocks_after: 1
  hues: true
  symmetric: true
teacher: {kind: learnability, floor: 0.4}
ppo:
  environments: 1024
  minibatches: 8
  rollout: 48
  learning_rate: 0.0025
  weight_decay: 0.05
  discount: 0.995
  trace_decay: 0.96
  value_weight: 2
  entropy_weight: 0.006
  task_weight: 0.4
  pass_reward: 1
curiosity: null
validation: {arenas: 2955, every: 10e6}
