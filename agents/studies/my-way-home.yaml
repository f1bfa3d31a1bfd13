title: Does curiosity help in a world that we did not write?
claim: >-
  Curious agents learn ViZDoom's MyWayHome sooner than a plain one (Pathak et al. 2017), and
  episodic curiosity at least twice as fast as ICM (Savinov et al. 2019).
recipe: my-way-home
# The recipe was tuned with no bonus, on another seed. Each bonus has its defaults.
shared:
  resolution: 60
  network: {vision: {width: 32, features: 128, rows: 20}, memory: 128}
arms:
  no bonus: {curiosity: null}
  icm: {curiosity.kind: icm}
  episodic: {curiosity.kind: episodic}
seeds: 3
measures: [mean episodes/pass_rate, final episodes/pass_rate]
