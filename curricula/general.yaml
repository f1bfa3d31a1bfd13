# Every skill that the Animal-AI Olympics name. docs/families.md describes the families.
courses:
  # Finding food.
  - {family: search, options: {setting: open}, lessons: 6, graded_by: difficulty}
  - {family: search, options: {setting: moving}, lessons: 3, graded_by: difficulty}
  - {family: search, options: {setting: clutter}, lessons: 3, graded_by: difficulty}
  - {family: search, options: {setting: lure}, lessons: 2, graded_by: difficulty}
  - {family: forage, lessons: 7, graded_by: difficulty}
  # Choosing.
  - {family: preference, lessons: 8, graded_by: difficulty}
  - {family: patience, options: {reward: yellow-first}, lessons: 3, graded_by: difficulty}
  - {family: patience, options: {reward: waiting}, lessons: 3, graded_by: difficulty}
  # Getting past obstacles.
  - {family: detour, options: {shape: wall}, lessons: 5}
  - {family: detour, options: {shape: corridor}, lessons: 3}
  - {family: detour, options: {shape: L}, lessons: 3}
  - {family: detour, options: {shape: U}, lessons: 3}
  - {family: detour, options: {shape: V}, lessons: 4}
  - {family: detour, options: {shape: pier}, lessons: 3}
  - {family: detour, options: {shape: several}, lessons: 3}
  - {family: x-maze, lessons: 5}
  - {family: cylinder, lessons: 3}
  # A student that has learned to go round things climbs only if many ramps lie straight ahead.
  - {family: ramps, difficulty: [0, 0.1], lessons: 6, graded_by: difficulty}
  - {family: ramps, options: {climb: platform}, lessons: 4}
  - {family: ramps, options: {climb: tiers}, lessons: 2}
  - {family: ramps, options: {climb: stile}, lessons: 3}
  - {family: ramps, options: {climb: walkway}, lessons: 3, graded_by: difficulty}
  - {family: push, lessons: 6, graded_by: difficulty}
  # Avoiding harm.
  - {family: hazard, options: {danger: bad-goals}, lessons: 2, graded_by: difficulty}
  - {family: hazard, options: {danger: moving}}
  - {family: hazard, options: {danger: ring}, lessons: 2}
  - {family: hazard, options: {danger: patches}, lessons: 2, graded_by: difficulty}
  - {family: hazard, options: {danger: moat}, lessons: 2}
  - {family: hazard, options: {danger: causeway}, lessons: 3}
  - {family: hazard, options: {danger: ford}}
  - {family: hazard, options: {danger: heat}, lessons: 2, graded_by: difficulty}
  # Reasoning about space.
  - {family: rooms, lessons: 4, graded_by: difficulty}
  - {family: radial-maze, lessons: 4, graded_by: difficulty}
  - {family: elimination, lessons: 4, graded_by: difficulty}
  - {family: support, options: {prop: chute}, lessons: 3, graded_by: difficulty}
  - {family: support, options: {prop: pedestal}, lessons: 2, graded_by: difficulty}
  # Seeing through changes of look, and acting without sight.
  - {family: odd-colours, lessons: 10, graded_by: difficulty}
  - {family: blackout, options: {darkness: flicker}, lessons: 4, graded_by: difficulty}
  - {family: blackout, options: {darkness: spells}, lessons: 3, graded_by: difficulty}
  - {family: blackout, options: {darkness: for-good}, lessons: 3, graded_by: difficulty}
  - {family: permanence, lessons: 8, graded_by: difficulty}
  # Numbers and causes.
  - {family: counting, lessons: 8, graded_by: difficulty}
  - {family: tool, options: {means: ram}, lessons: 2, graded_by: difficulty}
  - {family: tool, options: {means: pillar}, lessons: 2, graded_by: difficulty}
  - {family: tool, options: {means: tube}, lessons: 2, graded_by: difficulty}
  - {family: tool, options: {means: hook}, lessons: 2, graded_by: difficulty}
  # No set shape, so that the student cannot get by on knowing each family's layout.
  - {family: jumble, options: {meal: one}, difficulty: [0.4, 1], lessons: 20}
  - {family: jumble, options: {meal: larger}, lessons: 4}
  - {family: jumble, options: {meal: all}, lessons: 6}
