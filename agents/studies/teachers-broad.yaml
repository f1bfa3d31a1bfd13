title: Which teacher suits a broad curriculum?
claim: >-
  Playing what the student sometimes passes beats uniform sampling (Rutherford et al. 2024).
recipe: small
shared:
  curiosity: null
  validation: {suite: detour, arenas: 240, every: 160000}
# No arm is tuned.
arms:
  uniform: {teacher: uniform}
  thresholds: {teacher: threshold}
  learnability: {teacher: learnability}
seeds: 3
measures: [mean validation/v4, final validation/v4]
