title: Who stays at the noisy TV?
claim: >-
  Surprise-seekers stay at a TV whose channel they can change (Burda et al. 2018); episodic
  curiosity moves on (Savinov et al. 2019).
recipe: small
# With no task reward a bonus's weight has no effect, so there is none to tune.
shared:
  curriculum: rooms
  steps: 4e5
  ppo: {task_weight: 0, entropy_weight: 0.01, environments: 128, minibatches: 4}
  # Nothing is held out, so this has no effect. It keeps a started study matching its study.json.
  validation: {arenas: 100, every: 400000}
arms:
  forward: {curiosity.kind: forward}
  forward with TV: {curiosity.kind: forward, distractor.kind: remote}
  icm: {curiosity.kind: icm}
  icm with TV: {curiosity.kind: icm, distractor.kind: remote}
  rnd: {curiosity.kind: rnd}
  rnd with TV: {curiosity.kind: rnd, distractor.kind: remote}
  e3b: {curiosity.kind: e3b}
  e3b with TV: {curiosity.kind: e3b, distractor.kind: remote}
  episodic: {curiosity.kind: episodic}
  episodic with TV: {curiosity.kind: episodic, distractor.kind: remote}
seeds: 3
# `rooms` is also the training arena, so the table flags the coverage.
suites: [rooms]
episodes: 100
measures: [final environment/remote_share, coverage]
