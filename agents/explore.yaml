# No task reward at all. Its one arena leaves none for validation, so score it by floor coverage
# on the training arena: detour evaluate RUN rooms --episodes 200
curriculum: rooms
rules: [v4]
steps: 2e6
ppo: {task_weight: 0, entropy_weight: 0.01, bonus_discount: 0.95}
# At the 100th percentile, one remembered frame is enough to make a place familiar.
curiosity: {kind: episodic, encoder: reachability-fine, percentile: 100}
