# ViZDoom's MyWayHome, a maze with one distant reward. It needs `pip install vizdoom`.
environment:
  id: vizdoom.gymnasium_wrapper:VizdoomMyWayHome-v1
  # With the usual skip of 4, nothing is learned in this many steps.
  options: {frame_skip: 10, screen_resolution: RES_160X120}  # a quarter of the cost of its own
action_repeat: 1
steps: 4e5
# Few batches hold a reward, and at the default entropy weight the policy freezes on noise.
ppo: {environments: 16, rollout: 64, minibatches: 2, learning_rate: 0.002, entropy_weight: 0.02}
curiosity: {kind: episodic}
