# No curriculum: only the longest X-mazes, with the food in the opposite quadrant.
# The way there is some 90 m, and nothing pays before its end.
courses:
  - {family: x-maze, difficulty: [0.9, 1], options: {quadrant: opposite}}
