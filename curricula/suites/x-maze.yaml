# Arms from 7.5 m to the longest.
# Validation arenas are drawn from this; the frozen test arenas are in arenas/suites.
courses:
  - {family: x-maze, difficulty: [0.3, 1], options: {quadrant: adjacent}}
  - {family: x-maze, difficulty: [0.3, 1], options: {quadrant: opposite}}
