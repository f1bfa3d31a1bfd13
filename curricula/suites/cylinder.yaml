# The agent faces the side of a tunnel.
# Validation arenas are drawn from this; the frozen test arenas are in arenas/suites.
courses:
  - {family: cylinder, difficulty: [0.6, 1], options: {material: glass}}
  - {family: cylinder, difficulty: [0.6, 1], options: {material: opaque}}
