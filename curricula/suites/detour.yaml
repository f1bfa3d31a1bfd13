# The harder half of every barrier shape. The food lies clear of the walls, so following one
# does not find it.
# Validation arenas are drawn from this; the frozen test arenas are in arenas/suites.
courses:
  - {family: detour, difficulty: [0.5, 1], options: {shape: wall, food_gap: 1.2}}
  - {family: detour, difficulty: [0.5, 1], options: {shape: corridor, food_gap: 1.2}}
  - {family: detour, difficulty: [0.5, 1], options: {shape: L, food_gap: 1.2}}
  - {family: detour, difficulty: [0.5, 1], options: {shape: U, food_gap: 1.2}}
  - {family: detour, difficulty: [0.5, 1], options: {shape: V, food_gap: 1.2}}
  - {family: detour, difficulty: [0.5, 1], options: {shape: several, food_gap: 1.2}}
