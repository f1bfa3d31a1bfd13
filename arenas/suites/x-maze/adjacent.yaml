!ArenaConfig
arenas:
  0: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.009, y: 0, z: 20.052}
      rotations: [318.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.61, y: 0, z: 24.155}
      sizes:
      - !Vector3 {x: 1.245, y: 1.245, z: 1.245}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.276, y: 0, z: 26.276}
      sizes:
      - !Vector3 {x: 0.458, y: 3.72, z: 17.253}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.724, y: 0, z: 26.276}
      sizes:
      - !Vector3 {x: 0.458, y: 3.72, z: 17.253}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.724, y: 0, z: 13.724}
      sizes:
      - !Vector3 {x: 0.458, y: 3.72, z: 17.253}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.276, y: 0, z: 13.724}
      sizes:
      - !Vector3 {x: 0.458, y: 3.72, z: 17.253}
      rotations: [135]
  1: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.064, y: 0, z: 15.488}
      rotations: [319.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.461, y: 0, z: 20.24}
      sizes:
      - !Vector3 {x: 1.491, y: 1.491, z: 1.491}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.778, y: 0, z: 24.778}
      sizes:
      - !Vector3 {x: 0.289, y: 7.399, z: 13.185}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.222, y: 0, z: 24.778}
      sizes:
      - !Vector3 {x: 0.289, y: 7.399, z: 13.185}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.222, y: 0, z: 15.222}
      sizes:
      - !Vector3 {x: 0.289, y: 7.399, z: 13.185}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.778, y: 0, z: 15.222}
      sizes:
      - !Vector3 {x: 0.289, y: 7.399, z: 13.185}
      rotations: [135]
  2: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.036, y: 0, z: 20.244}
      rotations: [226.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.762, y: 0, z: 16.942}
      sizes:
      - !Vector3 {x: 1.297, y: 1.297, z: 1.297}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.519, y: 0, z: 27.519}
      sizes:
      - !Vector3 {x: 0.574, y: 7.948, z: 20.653}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.481, y: 0, z: 27.519}
      sizes:
      - !Vector3 {x: 0.574, y: 7.948, z: 20.653}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.481, y: 0, z: 12.481}
      sizes:
      - !Vector3 {x: 0.574, y: 7.948, z: 20.653}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.519, y: 0, z: 12.481}
      sizes:
      - !Vector3 {x: 0.574, y: 7.948, z: 20.653}
      rotations: [135]
  3: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.517, y: 0, z: 19.511}
      rotations: [314.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.876, y: 0, z: 24.277}
      sizes:
      - !Vector3 {x: 1.317, y: 1.317, z: 1.317}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.155, y: 0, z: 27.155}
      sizes:
      - !Vector3 {x: 0.215, y: 2.009, z: 19.984}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.845, y: 0, z: 27.155}
      sizes:
      - !Vector3 {x: 0.215, y: 2.009, z: 19.984}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.845, y: 0, z: 12.845}
      sizes:
      - !Vector3 {x: 0.215, y: 2.009, z: 19.984}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.155, y: 0, z: 12.845}
      sizes:
      - !Vector3 {x: 0.215, y: 2.009, z: 19.984}
      rotations: [135]
  4: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.666, y: 0, z: 20.09}
      rotations: [164.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.275, y: 0, z: 15.885}
      sizes:
      - !Vector3 {x: 1.363, y: 1.363, z: 1.363}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.495, y: 0, z: 27.495}
      sizes:
      - !Vector3 {x: 0.891, y: 2.146, z: 20.268}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.505, y: 0, z: 27.495}
      sizes:
      - !Vector3 {x: 0.891, y: 2.146, z: 20.268}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.505, y: 0, z: 12.505}
      sizes:
      - !Vector3 {x: 0.891, y: 2.146, z: 20.268}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.495, y: 0, z: 12.505}
      sizes:
      - !Vector3 {x: 0.891, y: 2.146, z: 20.268}
      rotations: [135]
  5: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.282, y: 0, z: 19.416}
      rotations: [58.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.079, y: 0, z: 23.981}
      sizes:
      - !Vector3 {x: 1.011, y: 1.011, z: 1.011}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.495, y: 0, z: 25.495}
      sizes:
      - !Vector3 {x: 0.857, y: 5.14, z: 14.646}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.505, y: 0, z: 25.495}
      sizes:
      - !Vector3 {x: 0.857, y: 5.14, z: 14.646}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.505, y: 0, z: 14.505}
      sizes:
      - !Vector3 {x: 0.857, y: 5.14, z: 14.646}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.495, y: 0, z: 14.505}
      sizes:
      - !Vector3 {x: 0.857, y: 5.14, z: 14.646}
      rotations: [135]
  6: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.039, y: 0, z: 23.056}
      rotations: [210.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.098, y: 0, z: 19.59}
      sizes:
      - !Vector3 {x: 1.32, y: 1.32, z: 1.32}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.893, y: 0, z: 22.893}
      sizes:
      - !Vector3 {x: 0.243, y: 7.603, z: 7.899}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.107, y: 0, z: 22.893}
      sizes:
      - !Vector3 {x: 0.243, y: 7.603, z: 7.899}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.107, y: 0, z: 17.107}
      sizes:
      - !Vector3 {x: 0.243, y: 7.603, z: 7.899}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.893, y: 0, z: 17.107}
      sizes:
      - !Vector3 {x: 0.243, y: 7.603, z: 7.899}
      rotations: [135]
  7: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.399, y: 0, z: 23.696}
      rotations: [142.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.056, y: 0, z: 19.379}
      sizes:
      - !Vector3 {x: 1.236, y: 1.236, z: 1.236}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.064, y: 0, z: 23.064}
      sizes:
      - !Vector3 {x: 0.719, y: 4.31, z: 7.906}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.936, y: 0, z: 23.064}
      sizes:
      - !Vector3 {x: 0.719, y: 4.31, z: 7.906}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.936, y: 0, z: 16.936}
      sizes:
      - !Vector3 {x: 0.719, y: 4.31, z: 7.906}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.064, y: 0, z: 16.936}
      sizes:
      - !Vector3 {x: 0.719, y: 4.31, z: 7.906}
      rotations: [135]
  8: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.093, y: 0, z: 20.538}
      rotations: [160.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.179, y: 0, z: 15.218}
      sizes:
      - !Vector3 {x: 1.197, y: 1.197, z: 1.197}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.91, y: 0, z: 24.91}
      sizes:
      - !Vector3 {x: 0.721, y: 5.927, z: 13.125}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.09, y: 0, z: 24.91}
      sizes:
      - !Vector3 {x: 0.721, y: 5.927, z: 13.125}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.09, y: 0, z: 15.09}
      sizes:
      - !Vector3 {x: 0.721, y: 5.927, z: 13.125}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.91, y: 0, z: 15.09}
      sizes:
      - !Vector3 {x: 0.721, y: 5.927, z: 13.125}
      rotations: [135]
  9: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.353, y: 0, z: 24.181}
      rotations: [211.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.073, y: 0, z: 19.38}
      sizes:
      - !Vector3 {x: 1.401, y: 1.401, z: 1.401}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.142, y: 0, z: 26.142}
      sizes:
      - !Vector3 {x: 0.945, y: 5.691, z: 16.389}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.858, y: 0, z: 26.142}
      sizes:
      - !Vector3 {x: 0.945, y: 5.691, z: 16.389}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.858, y: 0, z: 13.858}
      sizes:
      - !Vector3 {x: 0.945, y: 5.691, z: 16.389}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.142, y: 0, z: 13.858}
      sizes:
      - !Vector3 {x: 0.945, y: 5.691, z: 16.389}
      rotations: [135]
  10: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.011, y: 0, z: 16.43}
      rotations: [28.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.36, y: 0, z: 20.231}
      sizes:
      - !Vector3 {x: 1.496, y: 1.496, z: 1.496}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.826, y: 0, z: 27.826}
      sizes:
      - !Vector3 {x: 0.288, y: 2.324, z: 21.809}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.174, y: 0, z: 27.826}
      sizes:
      - !Vector3 {x: 0.288, y: 2.324, z: 21.809}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.174, y: 0, z: 12.174}
      sizes:
      - !Vector3 {x: 0.288, y: 2.324, z: 21.809}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.826, y: 0, z: 12.174}
      sizes:
      - !Vector3 {x: 0.288, y: 2.324, z: 21.809}
      rotations: [135]
  11: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.453, y: 0, z: 24.401}
      rotations: [210.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.602, y: 0, z: 20.455}
      sizes:
      - !Vector3 {x: 1.429, y: 1.429, z: 1.429}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.863, y: 0, z: 24.863}
      sizes:
      - !Vector3 {x: 0.342, y: 4.906, z: 13.371}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.137, y: 0, z: 24.863}
      sizes:
      - !Vector3 {x: 0.342, y: 4.906, z: 13.371}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.137, y: 0, z: 15.137}
      sizes:
      - !Vector3 {x: 0.342, y: 4.906, z: 13.371}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.863, y: 0, z: 15.137}
      sizes:
      - !Vector3 {x: 0.342, y: 4.906, z: 13.371}
      rotations: [135]
  12: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.436, y: 0, z: 16.601}
      rotations: [52.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.187, y: 0, z: 20.522}
      sizes:
      - !Vector3 {x: 1.399, y: 1.399, z: 1.399}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.392, y: 0, z: 27.392}
      sizes:
      - !Vector3 {x: 0.746, y: 6.992, z: 20.123}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.608, y: 0, z: 27.392}
      sizes:
      - !Vector3 {x: 0.746, y: 6.992, z: 20.123}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.608, y: 0, z: 12.608}
      sizes:
      - !Vector3 {x: 0.746, y: 6.992, z: 20.123}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.392, y: 0, z: 12.608}
      sizes:
      - !Vector3 {x: 0.746, y: 6.992, z: 20.123}
      rotations: [135]
  13: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.269, y: 0, z: 19.727}
      rotations: [322.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.924, y: 0, z: 23.759}
      sizes:
      - !Vector3 {x: 1.464, y: 1.464, z: 1.464}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.685, y: 0, z: 28.685}
      sizes:
      - !Vector3 {x: 0.698, y: 3.135, z: 23.828}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.315, y: 0, z: 28.685}
      sizes:
      - !Vector3 {x: 0.698, y: 3.135, z: 23.828}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.315, y: 0, z: 11.315}
      sizes:
      - !Vector3 {x: 0.698, y: 3.135, z: 23.828}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.685, y: 0, z: 11.315}
      sizes:
      - !Vector3 {x: 0.698, y: 3.135, z: 23.828}
      rotations: [135]
  14: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.24, y: 0, z: 19.556}
      rotations: [300.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.141, y: 0, z: 24.18}
      sizes:
      - !Vector3 {x: 1.203, y: 1.203, z: 1.203}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.381, y: 0, z: 27.381}
      sizes:
      - !Vector3 {x: 0.661, y: 5.967, z: 20.174}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.619, y: 0, z: 27.381}
      sizes:
      - !Vector3 {x: 0.661, y: 5.967, z: 20.174}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.619, y: 0, z: 12.619}
      sizes:
      - !Vector3 {x: 0.661, y: 5.967, z: 20.174}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.381, y: 0, z: 12.619}
      sizes:
      - !Vector3 {x: 0.661, y: 5.967, z: 20.174}
      rotations: [135]
  15: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.674, y: 0, z: 16.159}
      rotations: [288.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.438, y: 0, z: 19.221}
      sizes:
      - !Vector3 {x: 1.09, y: 1.09, z: 1.09}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.862, y: 0, z: 25.862}
      sizes:
      - !Vector3 {x: 0.817, y: 9.669, z: 15.722}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.138, y: 0, z: 25.862}
      sizes:
      - !Vector3 {x: 0.817, y: 9.669, z: 15.722}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.138, y: 0, z: 14.138}
      sizes:
      - !Vector3 {x: 0.817, y: 9.669, z: 15.722}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.862, y: 0, z: 14.138}
      sizes:
      - !Vector3 {x: 0.817, y: 9.669, z: 15.722}
      rotations: [135]
  16: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.562, y: 0, z: 23.472}
      rotations: [120.6]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.909, y: 0, z: 19.964}
      sizes:
      - !Vector3 {x: 1.117, y: 1.117, z: 1.117}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.566, y: 0, z: 28.566}
      sizes:
      - !Vector3 {x: 0.22, y: 4.04, z: 23.968}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.434, y: 0, z: 28.566}
      sizes:
      - !Vector3 {x: 0.22, y: 4.04, z: 23.968}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.434, y: 0, z: 11.434}
      sizes:
      - !Vector3 {x: 0.22, y: 4.04, z: 23.968}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.566, y: 0, z: 11.434}
      sizes:
      - !Vector3 {x: 0.22, y: 4.04, z: 23.968}
      rotations: [135]
  17: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.757, y: 0, z: 20.229}
      rotations: [141.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.498, y: 0, z: 16.471}
      sizes:
      - !Vector3 {x: 1.308, y: 1.308, z: 1.308}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.509, y: 0, z: 25.509}
      sizes:
      - !Vector3 {x: 0.241, y: 8.628, z: 15.3}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.491, y: 0, z: 25.509}
      sizes:
      - !Vector3 {x: 0.241, y: 8.628, z: 15.3}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.491, y: 0, z: 14.491}
      sizes:
      - !Vector3 {x: 0.241, y: 8.628, z: 15.3}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.509, y: 0, z: 14.491}
      sizes:
      - !Vector3 {x: 0.241, y: 8.628, z: 15.3}
      rotations: [135]
  18: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.429, y: 0, z: 20.252}
      rotations: [142.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.324, y: 0, z: 16.229}
      sizes:
      - !Vector3 {x: 1.029, y: 1.029, z: 1.029}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.409, y: 0, z: 25.409}
      sizes:
      - !Vector3 {x: 0.818, y: 6.6, z: 14.44}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.591, y: 0, z: 25.409}
      sizes:
      - !Vector3 {x: 0.818, y: 6.6, z: 14.44}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.591, y: 0, z: 14.591}
      sizes:
      - !Vector3 {x: 0.818, y: 6.6, z: 14.44}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.409, y: 0, z: 14.591}
      sizes:
      - !Vector3 {x: 0.818, y: 6.6, z: 14.44}
      rotations: [135]
  19: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.244, y: 0, z: 20.52}
      rotations: [228.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.358, y: 0, z: 16.442}
      sizes:
      - !Vector3 {x: 1.245, y: 1.245, z: 1.245}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.018, y: 0, z: 24.018}
      sizes:
      - !Vector3 {x: 0.476, y: 6.53, z: 10.849}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.982, y: 0, z: 24.018}
      sizes:
      - !Vector3 {x: 0.476, y: 6.53, z: 10.849}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.982, y: 0, z: 15.982}
      sizes:
      - !Vector3 {x: 0.476, y: 6.53, z: 10.849}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.018, y: 0, z: 15.982}
      sizes:
      - !Vector3 {x: 0.476, y: 6.53, z: 10.849}
      rotations: [135]
  20: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.285, y: 0, z: 19.737}
      rotations: [34.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.572, y: 0, z: 23.875}
      sizes:
      - !Vector3 {x: 1.314, y: 1.314, z: 1.314}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.027, y: 0, z: 27.027}
      sizes:
      - !Vector3 {x: 0.359, y: 5.644, z: 19.476}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.973, y: 0, z: 27.027}
      sizes:
      - !Vector3 {x: 0.359, y: 5.644, z: 19.476}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.973, y: 0, z: 12.973}
      sizes:
      - !Vector3 {x: 0.359, y: 5.644, z: 19.476}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.027, y: 0, z: 12.973}
      sizes:
      - !Vector3 {x: 0.359, y: 5.644, z: 19.476}
      rotations: [135]
  21: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.131, y: 0, z: 19.695}
      rotations: [334.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.216, y: 0, z: 23.502}
      sizes:
      - !Vector3 {x: 1.019, y: 1.019, z: 1.019}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.828, y: 0, z: 23.828}
      sizes:
      - !Vector3 {x: 0.692, y: 6.547, z: 10.095}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.172, y: 0, z: 23.828}
      sizes:
      - !Vector3 {x: 0.692, y: 6.547, z: 10.095}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.172, y: 0, z: 16.172}
      sizes:
      - !Vector3 {x: 0.692, y: 6.547, z: 10.095}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.828, y: 0, z: 16.172}
      sizes:
      - !Vector3 {x: 0.692, y: 6.547, z: 10.095}
      rotations: [135]
  22: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.136, y: 0, z: 20.501}
      rotations: [296.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.539, y: 0, z: 23.33}
      sizes:
      - !Vector3 {x: 1.123, y: 1.123, z: 1.123}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.943, y: 0, z: 28.943}
      sizes:
      - !Vector3 {x: 0.248, y: 9.291, z: 25.006}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.057, y: 0, z: 28.943}
      sizes:
      - !Vector3 {x: 0.248, y: 9.291, z: 25.006}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.057, y: 0, z: 11.057}
      sizes:
      - !Vector3 {x: 0.248, y: 9.291, z: 25.006}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.943, y: 0, z: 11.057}
      sizes:
      - !Vector3 {x: 0.248, y: 9.291, z: 25.006}
      rotations: [135]
  23: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.29, y: 0, z: 20.115}
      rotations: [128.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.675, y: 0, z: 15.537}
      sizes:
      - !Vector3 {x: 1.16, y: 1.16, z: 1.16}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.899, y: 0, z: 28.899}
      sizes:
      - !Vector3 {x: 0.539, y: 5.559, z: 24.59}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.101, y: 0, z: 28.899}
      sizes:
      - !Vector3 {x: 0.539, y: 5.559, z: 24.59}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.101, y: 0, z: 11.101}
      sizes:
      - !Vector3 {x: 0.539, y: 5.559, z: 24.59}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.899, y: 0, z: 11.101}
      sizes:
      - !Vector3 {x: 0.539, y: 5.559, z: 24.59}
      rotations: [135]
  24: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.038, y: 0, z: 20.54}
      rotations: [318.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.91, y: 0, z: 24.019}
      sizes:
      - !Vector3 {x: 1.353, y: 1.353, z: 1.353}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.397, y: 0, z: 24.397}
      sizes:
      - !Vector3 {x: 0.403, y: 4.887, z: 11.994}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.603, y: 0, z: 24.397}
      sizes:
      - !Vector3 {x: 0.403, y: 4.887, z: 11.994}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.603, y: 0, z: 15.603}
      sizes:
      - !Vector3 {x: 0.403, y: 4.887, z: 11.994}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.397, y: 0, z: 15.603}
      sizes:
      - !Vector3 {x: 0.403, y: 4.887, z: 11.994}
      rotations: [135]
  25: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.294, y: 0, z: 19.656}
      rotations: [130.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.458, y: 0, z: 16.764}
      sizes:
      - !Vector3 {x: 1.421, y: 1.421, z: 1.421}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.914, y: 0, z: 26.914}
      sizes:
      - !Vector3 {x: 0.99, y: 4.743, z: 18.525}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.086, y: 0, z: 26.914}
      sizes:
      - !Vector3 {x: 0.99, y: 4.743, z: 18.525}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.086, y: 0, z: 13.086}
      sizes:
      - !Vector3 {x: 0.99, y: 4.743, z: 18.525}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.914, y: 0, z: 13.086}
      sizes:
      - !Vector3 {x: 0.99, y: 4.743, z: 18.525}
      rotations: [135]
  26: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.69, y: 0, z: 16.815}
      rotations: [83.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.638, y: 0, z: 19.209}
      sizes:
      - !Vector3 {x: 1.296, y: 1.296, z: 1.296}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.64, y: 0, z: 23.64}
      sizes:
      - !Vector3 {x: 0.369, y: 9.401, z: 9.885}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.36, y: 0, z: 23.64}
      sizes:
      - !Vector3 {x: 0.369, y: 9.401, z: 9.885}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.36, y: 0, z: 16.36}
      sizes:
      - !Vector3 {x: 0.369, y: 9.401, z: 9.885}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.64, y: 0, z: 16.36}
      sizes:
      - !Vector3 {x: 0.369, y: 9.401, z: 9.885}
      rotations: [135]
  27: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.101, y: 0, z: 15.867}
      rotations: [317.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.513, y: 0, z: 19.86}
      sizes:
      - !Vector3 {x: 1.359, y: 1.359, z: 1.359}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.142, y: 0, z: 26.142}
      sizes:
      - !Vector3 {x: 0.962, y: 6.919, z: 16.369}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.858, y: 0, z: 26.142}
      sizes:
      - !Vector3 {x: 0.962, y: 6.919, z: 16.369}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.858, y: 0, z: 13.858}
      sizes:
      - !Vector3 {x: 0.962, y: 6.919, z: 16.369}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.142, y: 0, z: 13.858}
      sizes:
      - !Vector3 {x: 0.962, y: 6.919, z: 16.369}
      rotations: [135]
  28: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.683, y: 0, z: 15.939}
      rotations: [328.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.009, y: 0, z: 19.687}
      sizes:
      - !Vector3 {x: 1.008, y: 1.008, z: 1.008}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.828, y: 0, z: 22.828}
      sizes:
      - !Vector3 {x: 0.461, y: 7.38, z: 7.497}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.172, y: 0, z: 22.828}
      sizes:
      - !Vector3 {x: 0.461, y: 7.38, z: 7.497}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.172, y: 0, z: 17.172}
      sizes:
      - !Vector3 {x: 0.461, y: 7.38, z: 7.497}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.828, y: 0, z: 17.172}
      sizes:
      - !Vector3 {x: 0.461, y: 7.38, z: 7.497}
      rotations: [135]
  29: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.476, y: 0, z: 19.334}
      rotations: [126.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.235, y: 0, z: 15.921}
      sizes:
      - !Vector3 {x: 1.426, y: 1.426, z: 1.426}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.316, y: 0, z: 25.316}
      sizes:
      - !Vector3 {x: 0.397, y: 9.75, z: 14.598}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.684, y: 0, z: 25.316}
      sizes:
      - !Vector3 {x: 0.397, y: 9.75, z: 14.598}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.684, y: 0, z: 14.684}
      sizes:
      - !Vector3 {x: 0.397, y: 9.75, z: 14.598}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.316, y: 0, z: 14.684}
      sizes:
      - !Vector3 {x: 0.397, y: 9.75, z: 14.598}
      rotations: [135]
  30: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.683, y: 0, z: 20.657}
      rotations: [152.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.597, y: 0, z: 17}
      sizes:
      - !Vector3 {x: 1.297, y: 1.297, z: 1.297}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.367, y: 0, z: 25.367}
      sizes:
      - !Vector3 {x: 0.549, y: 2.814, z: 14.59}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.633, y: 0, z: 25.367}
      sizes:
      - !Vector3 {x: 0.549, y: 2.814, z: 14.59}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.633, y: 0, z: 14.633}
      sizes:
      - !Vector3 {x: 0.549, y: 2.814, z: 14.59}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.367, y: 0, z: 14.633}
      sizes:
      - !Vector3 {x: 0.549, y: 2.814, z: 14.59}
      rotations: [135]
  31: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.341, y: 0, z: 19.701}
      rotations: [300.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.201, y: 0, z: 23.331}
      sizes:
      - !Vector3 {x: 1.382, y: 1.382, z: 1.382}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.042, y: 0, z: 28.042}
      sizes:
      - !Vector3 {x: 0.639, y: 9.925, z: 22.067}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.958, y: 0, z: 28.042}
      sizes:
      - !Vector3 {x: 0.639, y: 9.925, z: 22.067}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.958, y: 0, z: 11.958}
      sizes:
      - !Vector3 {x: 0.639, y: 9.925, z: 22.067}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.042, y: 0, z: 11.958}
      sizes:
      - !Vector3 {x: 0.639, y: 9.925, z: 22.067}
      rotations: [135]
  32: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.582, y: 0, z: 23.762}
      rotations: [112.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.914, y: 0, z: 20.021}
      sizes:
      - !Vector3 {x: 1.053, y: 1.053, z: 1.053}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.24, y: 0, z: 28.24}
      sizes:
      - !Vector3 {x: 0.369, y: 5.533, z: 22.899}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.76, y: 0, z: 28.24}
      sizes:
      - !Vector3 {x: 0.369, y: 5.533, z: 22.899}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.76, y: 0, z: 11.76}
      sizes:
      - !Vector3 {x: 0.369, y: 5.533, z: 22.899}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.24, y: 0, z: 11.76}
      sizes:
      - !Vector3 {x: 0.369, y: 5.533, z: 22.899}
      rotations: [135]
  33: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.546, y: 0, z: 23.32}
      rotations: [146.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.894, y: 0, z: 20.298}
      sizes:
      - !Vector3 {x: 1.307, y: 1.307, z: 1.307}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.2, y: 0, z: 25.2}
      sizes:
      - !Vector3 {x: 0.993, y: 7.625, z: 13.673}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.8, y: 0, z: 25.2}
      sizes:
      - !Vector3 {x: 0.993, y: 7.625, z: 13.673}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.8, y: 0, z: 14.8}
      sizes:
      - !Vector3 {x: 0.993, y: 7.625, z: 13.673}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.2, y: 0, z: 14.8}
      sizes:
      - !Vector3 {x: 0.993, y: 7.625, z: 13.673}
      rotations: [135]
  34: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.579, y: 0, z: 15.805}
      rotations: [30.6]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.593, y: 0, z: 19.699}
      sizes:
      - !Vector3 {x: 1.235, y: 1.235, z: 1.235}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.601, y: 0, z: 27.601}
      sizes:
      - !Vector3 {x: 0.812, y: 9.728, z: 20.645}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.399, y: 0, z: 27.601}
      sizes:
      - !Vector3 {x: 0.812, y: 9.728, z: 20.645}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.399, y: 0, z: 12.399}
      sizes:
      - !Vector3 {x: 0.812, y: 9.728, z: 20.645}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.601, y: 0, z: 12.399}
      sizes:
      - !Vector3 {x: 0.812, y: 9.728, z: 20.645}
      rotations: [135]
  35: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.111, y: 0, z: 16.946}
      rotations: [302.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.22, y: 0, z: 19.811}
      sizes:
      - !Vector3 {x: 1.403, y: 1.403, z: 1.403}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.376, y: 0, z: 23.376}
      sizes:
      - !Vector3 {x: 0.285, y: 2.685, z: 9.225}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.624, y: 0, z: 23.376}
      sizes:
      - !Vector3 {x: 0.285, y: 2.685, z: 9.225}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.624, y: 0, z: 16.624}
      sizes:
      - !Vector3 {x: 0.285, y: 2.685, z: 9.225}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.376, y: 0, z: 16.624}
      sizes:
      - !Vector3 {x: 0.285, y: 2.685, z: 9.225}
      rotations: [135]
  36: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.97, y: 0, z: 24.757}
      rotations: [129.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.109, y: 0, z: 19.6}
      sizes:
      - !Vector3 {x: 1.452, y: 1.452, z: 1.452}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.752, y: 0, z: 23.752}
      sizes:
      - !Vector3 {x: 0.496, y: 6.864, z: 10.076}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.248, y: 0, z: 23.752}
      sizes:
      - !Vector3 {x: 0.496, y: 6.864, z: 10.076}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.248, y: 0, z: 16.248}
      sizes:
      - !Vector3 {x: 0.496, y: 6.864, z: 10.076}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.752, y: 0, z: 16.248}
      sizes:
      - !Vector3 {x: 0.496, y: 6.864, z: 10.076}
      rotations: [135]
  37: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.824, y: 0, z: 23.02}
      rotations: [138.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.234, y: 0, z: 19.995}
      sizes:
      - !Vector3 {x: 1.022, y: 1.022, z: 1.022}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.171, y: 0, z: 25.171}
      sizes:
      - !Vector3 {x: 0.777, y: 6.295, z: 13.809}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.829, y: 0, z: 25.171}
      sizes:
      - !Vector3 {x: 0.777, y: 6.295, z: 13.809}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.829, y: 0, z: 14.829}
      sizes:
      - !Vector3 {x: 0.777, y: 6.295, z: 13.809}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.171, y: 0, z: 14.829}
      sizes:
      - !Vector3 {x: 0.777, y: 6.295, z: 13.809}
      rotations: [135]
  38: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.889, y: 0, z: 19.683}
      rotations: [307.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.331, y: 0, z: 23.309}
      sizes:
      - !Vector3 {x: 1.237, y: 1.237, z: 1.237}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.189, y: 0, z: 24.189}
      sizes:
      - !Vector3 {x: 0.31, y: 9.9, z: 11.499}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.811, y: 0, z: 24.189}
      sizes:
      - !Vector3 {x: 0.31, y: 9.9, z: 11.499}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.811, y: 0, z: 15.811}
      sizes:
      - !Vector3 {x: 0.31, y: 9.9, z: 11.499}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.189, y: 0, z: 15.811}
      sizes:
      - !Vector3 {x: 0.31, y: 9.9, z: 11.499}
      rotations: [135]
  39: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.29, y: 0, z: 15.399}
      rotations: [24.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.103, y: 0, z: 20.016}
      sizes:
      - !Vector3 {x: 1.312, y: 1.312, z: 1.312}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.391, y: 0, z: 24.391}
      sizes:
      - !Vector3 {x: 0.885, y: 5.714, z: 11.494}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.609, y: 0, z: 24.391}
      sizes:
      - !Vector3 {x: 0.885, y: 5.714, z: 11.494}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.609, y: 0, z: 15.609}
      sizes:
      - !Vector3 {x: 0.885, y: 5.714, z: 11.494}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.391, y: 0, z: 15.609}
      sizes:
      - !Vector3 {x: 0.885, y: 5.714, z: 11.494}
      rotations: [135]
  40: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.864, y: 0, z: 24.544}
      rotations: [207.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.695, y: 0, z: 19.824}
      sizes:
      - !Vector3 {x: 1.195, y: 1.195, z: 1.195}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.652, y: 0, z: 23.652}
      sizes:
      - !Vector3 {x: 0.882, y: 2.88, z: 9.407}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.348, y: 0, z: 23.652}
      sizes:
      - !Vector3 {x: 0.882, y: 2.88, z: 9.407}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.348, y: 0, z: 16.348}
      sizes:
      - !Vector3 {x: 0.882, y: 2.88, z: 9.407}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.652, y: 0, z: 16.348}
      sizes:
      - !Vector3 {x: 0.882, y: 2.88, z: 9.407}
      rotations: [135]
  41: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.901, y: 0, z: 19.718}
      rotations: [248.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.289, y: 0, z: 15.344}
      sizes:
      - !Vector3 {x: 1.195, y: 1.195, z: 1.195}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.423, y: 0, z: 24.423}
      sizes:
      - !Vector3 {x: 0.639, y: 2.983, z: 11.83}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.577, y: 0, z: 24.423}
      sizes:
      - !Vector3 {x: 0.639, y: 2.983, z: 11.83}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.577, y: 0, z: 15.577}
      sizes:
      - !Vector3 {x: 0.639, y: 2.983, z: 11.83}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.423, y: 0, z: 15.577}
      sizes:
      - !Vector3 {x: 0.639, y: 2.983, z: 11.83}
      rotations: [135]
  42: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.049, y: 0, z: 19.875}
      rotations: [127.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.196, y: 0, z: 15.597}
      sizes:
      - !Vector3 {x: 1.388, y: 1.388, z: 1.388}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.265, y: 0, z: 27.265}
      sizes:
      - !Vector3 {x: 0.736, y: 9.586, z: 19.773}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.735, y: 0, z: 27.265}
      sizes:
      - !Vector3 {x: 0.736, y: 9.586, z: 19.773}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.735, y: 0, z: 12.735}
      sizes:
      - !Vector3 {x: 0.736, y: 9.586, z: 19.773}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.265, y: 0, z: 12.735}
      sizes:
      - !Vector3 {x: 0.736, y: 9.586, z: 19.773}
      rotations: [135]
  43: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.149, y: 0, z: 16.44}
      rotations: [309.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.643, y: 0, z: 19.342}
      sizes:
      - !Vector3 {x: 1.326, y: 1.326, z: 1.326}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.143, y: 0, z: 25.143}
      sizes:
      - !Vector3 {x: 0.357, y: 5.376, z: 14.15}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.857, y: 0, z: 25.143}
      sizes:
      - !Vector3 {x: 0.357, y: 5.376, z: 14.15}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.857, y: 0, z: 14.857}
      sizes:
      - !Vector3 {x: 0.357, y: 5.376, z: 14.15}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.143, y: 0, z: 14.857}
      sizes:
      - !Vector3 {x: 0.357, y: 5.376, z: 14.15}
      rotations: [135]
  44: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.472, y: 0, z: 24.801}
      rotations: [222.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.338, y: 0, z: 20.199}
      sizes:
      - !Vector3 {x: 1.402, y: 1.402, z: 1.402}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.452, y: 0, z: 26.452}
      sizes:
      - !Vector3 {x: 0.962, y: 4.738, z: 17.246}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.548, y: 0, z: 26.452}
      sizes:
      - !Vector3 {x: 0.962, y: 4.738, z: 17.246}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.548, y: 0, z: 13.548}
      sizes:
      - !Vector3 {x: 0.962, y: 4.738, z: 17.246}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.452, y: 0, z: 13.548}
      sizes:
      - !Vector3 {x: 0.962, y: 4.738, z: 17.246}
      rotations: [135]
  45: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.268, y: 0, z: 19.657}
      rotations: [227.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.721, y: 0, z: 16.415}
      sizes:
      - !Vector3 {x: 1.416, y: 1.416, z: 1.416}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.938, y: 0, z: 22.938}
      sizes:
      - !Vector3 {x: 0.932, y: 3.409, z: 7.339}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.062, y: 0, z: 22.938}
      sizes:
      - !Vector3 {x: 0.932, y: 3.409, z: 7.339}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.062, y: 0, z: 17.062}
      sizes:
      - !Vector3 {x: 0.932, y: 3.409, z: 7.339}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.938, y: 0, z: 17.062}
      sizes:
      - !Vector3 {x: 0.932, y: 3.409, z: 7.339}
      rotations: [135]
  46: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.093, y: 0, z: 16.996}
      rotations: [57.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.684, y: 0, z: 20.262}
      sizes:
      - !Vector3 {x: 1.431, y: 1.431, z: 1.431}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.526, y: 0, z: 23.526}
      sizes:
      - !Vector3 {x: 0.854, y: 2.092, z: 9.08}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.474, y: 0, z: 23.526}
      sizes:
      - !Vector3 {x: 0.854, y: 2.092, z: 9.08}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.474, y: 0, z: 16.474}
      sizes:
      - !Vector3 {x: 0.854, y: 2.092, z: 9.08}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.526, y: 0, z: 16.474}
      sizes:
      - !Vector3 {x: 0.854, y: 2.092, z: 9.08}
      rotations: [135]
  47: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.103, y: 0, z: 16.236}
      rotations: [72.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.712, y: 0, z: 19.405}
      sizes:
      - !Vector3 {x: 1.486, y: 1.486, z: 1.486}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.098, y: 0, z: 27.098}
      sizes:
      - !Vector3 {x: 0.289, y: 9.988, z: 19.746}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.902, y: 0, z: 27.098}
      sizes:
      - !Vector3 {x: 0.289, y: 9.988, z: 19.746}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.902, y: 0, z: 12.902}
      sizes:
      - !Vector3 {x: 0.289, y: 9.988, z: 19.746}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.098, y: 0, z: 12.902}
      sizes:
      - !Vector3 {x: 0.289, y: 9.988, z: 19.746}
      rotations: [135]
  48: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.712, y: 0, z: 20.183}
      rotations: [291.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.196, y: 0, z: 23.802}
      sizes:
      - !Vector3 {x: 1.148, y: 1.148, z: 1.148}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.415, y: 0, z: 26.415}
      sizes:
      - !Vector3 {x: 0.273, y: 6.763, z: 17.83}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.585, y: 0, z: 26.415}
      sizes:
      - !Vector3 {x: 0.273, y: 6.763, z: 17.83}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.585, y: 0, z: 13.585}
      sizes:
      - !Vector3 {x: 0.273, y: 6.763, z: 17.83}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.415, y: 0, z: 13.585}
      sizes:
      - !Vector3 {x: 0.273, y: 6.763, z: 17.83}
      rotations: [135]
  49: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.06, y: 0, z: 19.537}
      rotations: [203.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.429, y: 0, z: 15.235}
      sizes:
      - !Vector3 {x: 1.252, y: 1.252, z: 1.252}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.305, y: 0, z: 23.305}
      sizes:
      - !Vector3 {x: 0.764, y: 4.184, z: 8.543}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.695, y: 0, z: 23.305}
      sizes:
      - !Vector3 {x: 0.764, y: 4.184, z: 8.543}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.695, y: 0, z: 16.695}
      sizes:
      - !Vector3 {x: 0.764, y: 4.184, z: 8.543}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.305, y: 0, z: 16.695}
      sizes:
      - !Vector3 {x: 0.764, y: 4.184, z: 8.543}
      rotations: [135]
  50: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.165, y: 0, z: 19.901}
      rotations: [213.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.646, y: 0, z: 15.598}
      sizes:
      - !Vector3 {x: 1.156, y: 1.156, z: 1.156}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.225, y: 0, z: 27.225}
      sizes:
      - !Vector3 {x: 0.463, y: 9.369, z: 19.932}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.775, y: 0, z: 27.225}
      sizes:
      - !Vector3 {x: 0.463, y: 9.369, z: 19.932}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.775, y: 0, z: 12.775}
      sizes:
      - !Vector3 {x: 0.463, y: 9.369, z: 19.932}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.225, y: 0, z: 12.775}
      sizes:
      - !Vector3 {x: 0.463, y: 9.369, z: 19.932}
      rotations: [135]
  51: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.99, y: 0, z: 24.736}
      rotations: [161.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.738, y: 0, z: 19.639}
      sizes:
      - !Vector3 {x: 1.428, y: 1.428, z: 1.428}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.28, y: 0, z: 27.28}
      sizes:
      - !Vector3 {x: 0.476, y: 9.961, z: 20.073}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.72, y: 0, z: 27.28}
      sizes:
      - !Vector3 {x: 0.476, y: 9.961, z: 20.073}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.72, y: 0, z: 12.72}
      sizes:
      - !Vector3 {x: 0.476, y: 9.961, z: 20.073}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.28, y: 0, z: 12.72}
      sizes:
      - !Vector3 {x: 0.476, y: 9.961, z: 20.073}
      rotations: [135]
  52: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.695, y: 0, z: 24.045}
      rotations: [248.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.343, y: 0, z: 20.304}
      sizes:
      - !Vector3 {x: 1.479, y: 1.479, z: 1.479}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.068, y: 0, z: 27.068}
      sizes:
      - !Vector3 {x: 0.437, y: 5.871, z: 19.514}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.932, y: 0, z: 27.068}
      sizes:
      - !Vector3 {x: 0.437, y: 5.871, z: 19.514}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.932, y: 0, z: 12.932}
      sizes:
      - !Vector3 {x: 0.437, y: 5.871, z: 19.514}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.068, y: 0, z: 12.932}
      sizes:
      - !Vector3 {x: 0.437, y: 5.871, z: 19.514}
      rotations: [135]
  53: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.969, y: 0, z: 24.719}
      rotations: [141.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.307, y: 0, z: 20.284}
      sizes:
      - !Vector3 {x: 1.127, y: 1.127, z: 1.127}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.373, y: 0, z: 26.373}
      sizes:
      - !Vector3 {x: 0.949, y: 5.645, z: 17.036}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.627, y: 0, z: 26.373}
      sizes:
      - !Vector3 {x: 0.949, y: 5.645, z: 17.036}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.627, y: 0, z: 13.627}
      sizes:
      - !Vector3 {x: 0.949, y: 5.645, z: 17.036}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.373, y: 0, z: 13.627}
      sizes:
      - !Vector3 {x: 0.949, y: 5.645, z: 17.036}
      rotations: [135]
  54: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.163, y: 0, z: 19.234}
      rotations: [49.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.698, y: 0, z: 23.678}
      sizes:
      - !Vector3 {x: 1.313, y: 1.313, z: 1.313}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.257, y: 0, z: 26.257}
      sizes:
      - !Vector3 {x: 0.986, y: 7.682, z: 16.67}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.743, y: 0, z: 26.257}
      sizes:
      - !Vector3 {x: 0.986, y: 7.682, z: 16.67}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.743, y: 0, z: 13.743}
      sizes:
      - !Vector3 {x: 0.986, y: 7.682, z: 16.67}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.257, y: 0, z: 13.743}
      sizes:
      - !Vector3 {x: 0.986, y: 7.682, z: 16.67}
      rotations: [135]
  55: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.352, y: 0, z: 20.366}
      rotations: [295.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.279, y: 0, z: 23.104}
      sizes:
      - !Vector3 {x: 1.064, y: 1.064, z: 1.064}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.623, y: 0, z: 28.623}
      sizes:
      - !Vector3 {x: 0.859, y: 7.959, z: 23.49}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.377, y: 0, z: 28.623}
      sizes:
      - !Vector3 {x: 0.859, y: 7.959, z: 23.49}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.377, y: 0, z: 11.377}
      sizes:
      - !Vector3 {x: 0.859, y: 7.959, z: 23.49}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.623, y: 0, z: 11.377}
      sizes:
      - !Vector3 {x: 0.859, y: 7.959, z: 23.49}
      rotations: [135]
  56: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.742, y: 0, z: 20.348}
      rotations: [50.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.027, y: 0, z: 23.758}
      sizes:
      - !Vector3 {x: 1.201, y: 1.201, z: 1.201}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.916, y: 0, z: 22.916}
      sizes:
      - !Vector3 {x: 0.834, y: 9.27, z: 7.372}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.084, y: 0, z: 22.916}
      sizes:
      - !Vector3 {x: 0.834, y: 9.27, z: 7.372}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.084, y: 0, z: 17.084}
      sizes:
      - !Vector3 {x: 0.834, y: 9.27, z: 7.372}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.916, y: 0, z: 17.084}
      sizes:
      - !Vector3 {x: 0.834, y: 9.27, z: 7.372}
      rotations: [135]
  57: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.025, y: 0, z: 19.356}
      rotations: [23.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.35, y: 0, z: 24.805}
      sizes:
      - !Vector3 {x: 1.488, y: 1.488, z: 1.488}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.813, y: 0, z: 27.813}
      sizes:
      - !Vector3 {x: 0.598, y: 2.929, z: 21.461}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.187, y: 0, z: 27.813}
      sizes:
      - !Vector3 {x: 0.598, y: 2.929, z: 21.461}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.187, y: 0, z: 12.187}
      sizes:
      - !Vector3 {x: 0.598, y: 2.929, z: 21.461}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.813, y: 0, z: 12.187}
      sizes:
      - !Vector3 {x: 0.598, y: 2.929, z: 21.461}
      rotations: [135]
  58: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.234, y: 0, z: 19.951}
      rotations: [209.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.329, y: 0, z: 16.434}
      sizes:
      - !Vector3 {x: 1.071, y: 1.071, z: 1.071}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.267, y: 0, z: 23.267}
      sizes:
      - !Vector3 {x: 0.928, y: 4.349, z: 8.273}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.733, y: 0, z: 23.267}
      sizes:
      - !Vector3 {x: 0.928, y: 4.349, z: 8.273}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.733, y: 0, z: 16.733}
      sizes:
      - !Vector3 {x: 0.928, y: 4.349, z: 8.273}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.267, y: 0, z: 16.733}
      sizes:
      - !Vector3 {x: 0.928, y: 4.349, z: 8.273}
      rotations: [135]
  59: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.69, y: 0, z: 16.536}
      rotations: [66.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.929, y: 0, z: 19.923}
      sizes:
      - !Vector3 {x: 1.004, y: 1.004, z: 1.004}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.844, y: 0, z: 22.844}
      sizes:
      - !Vector3 {x: 0.377, y: 7.444, z: 7.627}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.156, y: 0, z: 22.844}
      sizes:
      - !Vector3 {x: 0.377, y: 7.444, z: 7.627}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.156, y: 0, z: 17.156}
      sizes:
      - !Vector3 {x: 0.377, y: 7.444, z: 7.627}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.844, y: 0, z: 17.156}
      sizes:
      - !Vector3 {x: 0.377, y: 7.444, z: 7.627}
      rotations: [135]
  60: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.497, y: 0, z: 23.744}
      rotations: [212.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.426, y: 0, z: 19.68}
      sizes:
      - !Vector3 {x: 1.073, y: 1.073, z: 1.073}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.469, y: 0, z: 27.469}
      sizes:
      - !Vector3 {x: 0.9, y: 5.966, z: 20.186}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.531, y: 0, z: 27.469}
      sizes:
      - !Vector3 {x: 0.9, y: 5.966, z: 20.186}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.531, y: 0, z: 12.531}
      sizes:
      - !Vector3 {x: 0.9, y: 5.966, z: 20.186}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.469, y: 0, z: 12.531}
      sizes:
      - !Vector3 {x: 0.9, y: 5.966, z: 20.186}
      rotations: [135]
  61: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.31, y: 0, z: 20.219}
      rotations: [143.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.064, y: 0, z: 16.768}
      sizes:
      - !Vector3 {x: 1.164, y: 1.164, z: 1.164}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.206, y: 0, z: 23.206}
      sizes:
      - !Vector3 {x: 0.366, y: 6.728, z: 8.663}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.794, y: 0, z: 23.206}
      sizes:
      - !Vector3 {x: 0.366, y: 6.728, z: 8.663}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.794, y: 0, z: 16.794}
      sizes:
      - !Vector3 {x: 0.366, y: 6.728, z: 8.663}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.206, y: 0, z: 16.794}
      sizes:
      - !Vector3 {x: 0.366, y: 6.728, z: 8.663}
      rotations: [135]
  62: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.235, y: 0, z: 24.724}
      rotations: [132.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.53, y: 0, z: 20.206}
      sizes:
      - !Vector3 {x: 1.256, y: 1.256, z: 1.256}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.953, y: 0, z: 22.953}
      sizes:
      - !Vector3 {x: 0.316, y: 4.446, z: 7.996}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.047, y: 0, z: 22.953}
      sizes:
      - !Vector3 {x: 0.316, y: 4.446, z: 7.996}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.047, y: 0, z: 17.047}
      sizes:
      - !Vector3 {x: 0.316, y: 4.446, z: 7.996}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.953, y: 0, z: 17.047}
      sizes:
      - !Vector3 {x: 0.316, y: 4.446, z: 7.996}
      rotations: [135]
  63: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.167, y: 0, z: 19.302}
      rotations: [300.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.323, y: 0, z: 23.531}
      sizes:
      - !Vector3 {x: 1.454, y: 1.454, z: 1.454}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.806, y: 0, z: 22.806}
      sizes:
      - !Vector3 {x: 0.57, y: 9.86, z: 7.328}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.194, y: 0, z: 22.806}
      sizes:
      - !Vector3 {x: 0.57, y: 9.86, z: 7.328}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.194, y: 0, z: 17.194}
      sizes:
      - !Vector3 {x: 0.57, y: 9.86, z: 7.328}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.806, y: 0, z: 17.194}
      sizes:
      - !Vector3 {x: 0.57, y: 9.86, z: 7.328}
      rotations: [135]
  64: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.466, y: 0, z: 19.528}
      rotations: [135.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.883, y: 0, z: 16.537}
      sizes:
      - !Vector3 {x: 1.413, y: 1.413, z: 1.413}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.734, y: 0, z: 25.734}
      sizes:
      - !Vector3 {x: 0.206, y: 2.851, z: 15.973}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.266, y: 0, z: 25.734}
      sizes:
      - !Vector3 {x: 0.206, y: 2.851, z: 15.973}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.266, y: 0, z: 14.266}
      sizes:
      - !Vector3 {x: 0.206, y: 2.851, z: 15.973}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.734, y: 0, z: 14.266}
      sizes:
      - !Vector3 {x: 0.206, y: 2.851, z: 15.973}
      rotations: [135]
  65: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.192, y: 0, z: 15.165}
      rotations: [338.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.636, y: 0, z: 20.553}
      sizes:
      - !Vector3 {x: 1.387, y: 1.387, z: 1.387}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.997, y: 0, z: 28.997}
      sizes:
      - !Vector3 {x: 0.846, y: 8.447, z: 24.563}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.003, y: 0, z: 28.997}
      sizes:
      - !Vector3 {x: 0.846, y: 8.447, z: 24.563}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.003, y: 0, z: 11.003}
      sizes:
      - !Vector3 {x: 0.846, y: 8.447, z: 24.563}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.997, y: 0, z: 11.003}
      sizes:
      - !Vector3 {x: 0.846, y: 8.447, z: 24.563}
      rotations: [135]
  66: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.897, y: 0, z: 23.207}
      rotations: [249.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.504, y: 0, z: 20.573}
      sizes:
      - !Vector3 {x: 1.053, y: 1.053, z: 1.053}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.591, y: 0, z: 24.591}
      sizes:
      - !Vector3 {x: 0.308, y: 3.932, z: 12.637}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.409, y: 0, z: 24.591}
      sizes:
      - !Vector3 {x: 0.308, y: 3.932, z: 12.637}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.409, y: 0, z: 15.409}
      sizes:
      - !Vector3 {x: 0.308, y: 3.932, z: 12.637}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.591, y: 0, z: 15.409}
      sizes:
      - !Vector3 {x: 0.308, y: 3.932, z: 12.637}
      rotations: [135]
  67: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.631, y: 0, z: 20.76}
      rotations: [322.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.712, y: 0, z: 24.719}
      sizes:
      - !Vector3 {x: 1.406, y: 1.406, z: 1.406}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.946, y: 0, z: 25.946}
      sizes:
      - !Vector3 {x: 0.977, y: 5.358, z: 15.801}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.054, y: 0, z: 25.946}
      sizes:
      - !Vector3 {x: 0.977, y: 5.358, z: 15.801}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.054, y: 0, z: 14.054}
      sizes:
      - !Vector3 {x: 0.977, y: 5.358, z: 15.801}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.946, y: 0, z: 14.054}
      sizes:
      - !Vector3 {x: 0.977, y: 5.358, z: 15.801}
      rotations: [135]
  68: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.829, y: 0, z: 20.303}
      rotations: [144.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.474, y: 0, z: 16.566}
      sizes:
      - !Vector3 {x: 1.224, y: 1.224, z: 1.224}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.357, y: 0, z: 27.357}
      sizes:
      - !Vector3 {x: 0.276, y: 4.836, z: 20.493}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.643, y: 0, z: 27.357}
      sizes:
      - !Vector3 {x: 0.276, y: 4.836, z: 20.493}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.643, y: 0, z: 12.643}
      sizes:
      - !Vector3 {x: 0.276, y: 4.836, z: 20.493}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.357, y: 0, z: 12.643}
      sizes:
      - !Vector3 {x: 0.276, y: 4.836, z: 20.493}
      rotations: [135]
  69: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.225, y: 0, z: 20.001}
      rotations: [227.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.533, y: 0, z: 15.688}
      sizes:
      - !Vector3 {x: 1.281, y: 1.281, z: 1.281}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.099, y: 0, z: 24.099}
      sizes:
      - !Vector3 {x: 0.775, y: 2.711, z: 10.779}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.901, y: 0, z: 24.099}
      sizes:
      - !Vector3 {x: 0.775, y: 2.711, z: 10.779}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.901, y: 0, z: 15.901}
      sizes:
      - !Vector3 {x: 0.775, y: 2.711, z: 10.779}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.099, y: 0, z: 15.901}
      sizes:
      - !Vector3 {x: 0.775, y: 2.711, z: 10.779}
      rotations: [135]
  70: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.218, y: 0, z: 20.01}
      rotations: [68.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.805, y: 0, z: 23.14}
      sizes:
      - !Vector3 {x: 1.409, y: 1.409, z: 1.409}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.816, y: 0, z: 27.816}
      sizes:
      - !Vector3 {x: 0.767, y: 2.19, z: 21.301}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.184, y: 0, z: 27.816}
      sizes:
      - !Vector3 {x: 0.767, y: 2.19, z: 21.301}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.184, y: 0, z: 12.184}
      sizes:
      - !Vector3 {x: 0.767, y: 2.19, z: 21.301}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.816, y: 0, z: 12.184}
      sizes:
      - !Vector3 {x: 0.767, y: 2.19, z: 21.301}
      rotations: [135]
  71: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.416, y: 0, z: 16.84}
      rotations: [55.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.23, y: 0, z: 20.136}
      sizes:
      - !Vector3 {x: 1.07, y: 1.07, z: 1.07}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.737, y: 0, z: 28.737}
      sizes:
      - !Vector3 {x: 0.967, y: 4.958, z: 23.706}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.263, y: 0, z: 28.737}
      sizes:
      - !Vector3 {x: 0.967, y: 4.958, z: 23.706}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.263, y: 0, z: 11.263}
      sizes:
      - !Vector3 {x: 0.967, y: 4.958, z: 23.706}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.737, y: 0, z: 11.263}
      sizes:
      - !Vector3 {x: 0.967, y: 4.958, z: 23.706}
      rotations: [135]
  72: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.662, y: 0, z: 19.727}
      rotations: [122.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.307, y: 0, z: 15.462}
      sizes:
      - !Vector3 {x: 1.043, y: 1.043, z: 1.043}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.092, y: 0, z: 24.092}
      sizes:
      - !Vector3 {x: 0.595, y: 4.744, z: 10.941}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.908, y: 0, z: 24.092}
      sizes:
      - !Vector3 {x: 0.595, y: 4.744, z: 10.941}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.908, y: 0, z: 15.908}
      sizes:
      - !Vector3 {x: 0.595, y: 4.744, z: 10.941}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.092, y: 0, z: 15.908}
      sizes:
      - !Vector3 {x: 0.595, y: 4.744, z: 10.941}
      rotations: [135]
  73: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.664, y: 0, z: 23.543}
      rotations: [125.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.802, y: 0, z: 20.085}
      sizes:
      - !Vector3 {x: 1.159, y: 1.159, z: 1.159}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.373, y: 0, z: 28.373}
      sizes:
      - !Vector3 {x: 0.416, y: 8.454, z: 23.226}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.627, y: 0, z: 28.373}
      sizes:
      - !Vector3 {x: 0.416, y: 8.454, z: 23.226}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.627, y: 0, z: 11.627}
      sizes:
      - !Vector3 {x: 0.416, y: 8.454, z: 23.226}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.373, y: 0, z: 11.627}
      sizes:
      - !Vector3 {x: 0.416, y: 8.454, z: 23.226}
      rotations: [135]
  74: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.486, y: 0, z: 24.219}
      rotations: [122.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.964, y: 0, z: 19.778}
      sizes:
      - !Vector3 {x: 1.185, y: 1.185, z: 1.185}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.445, y: 0, z: 24.445}
      sizes:
      - !Vector3 {x: 0.819, y: 2.389, z: 11.712}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.555, y: 0, z: 24.445}
      sizes:
      - !Vector3 {x: 0.819, y: 2.389, z: 11.712}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.555, y: 0, z: 15.555}
      sizes:
      - !Vector3 {x: 0.819, y: 2.389, z: 11.712}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.445, y: 0, z: 15.555}
      sizes:
      - !Vector3 {x: 0.819, y: 2.389, z: 11.712}
      rotations: [135]
  75: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.445, y: 0, z: 23.506}
      rotations: [213.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.505, y: 0, z: 20.425}
      sizes:
      - !Vector3 {x: 1.06, y: 1.06, z: 1.06}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.602, y: 0, z: 27.602}
      sizes:
      - !Vector3 {x: 0.736, y: 7.03, z: 20.727}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.398, y: 0, z: 27.602}
      sizes:
      - !Vector3 {x: 0.736, y: 7.03, z: 20.727}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.398, y: 0, z: 12.398}
      sizes:
      - !Vector3 {x: 0.736, y: 7.03, z: 20.727}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.602, y: 0, z: 12.398}
      sizes:
      - !Vector3 {x: 0.736, y: 7.03, z: 20.727}
      rotations: [135]
  76: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.204, y: 0, z: 19.346}
      rotations: [302.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.624, y: 0, z: 23.231}
      sizes:
      - !Vector3 {x: 1.162, y: 1.162, z: 1.162}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.568, y: 0, z: 28.568}
      sizes:
      - !Vector3 {x: 0.488, y: 5.552, z: 23.707}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.432, y: 0, z: 28.568}
      sizes:
      - !Vector3 {x: 0.488, y: 5.552, z: 23.707}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.432, y: 0, z: 11.432}
      sizes:
      - !Vector3 {x: 0.488, y: 5.552, z: 23.707}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.568, y: 0, z: 11.432}
      sizes:
      - !Vector3 {x: 0.488, y: 5.552, z: 23.707}
      rotations: [135]
  77: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.379, y: 0, z: 19.808}
      rotations: [50.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.181, y: 0, z: 23.776}
      sizes:
      - !Vector3 {x: 1.323, y: 1.323, z: 1.323}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.272, y: 0, z: 26.272}
      sizes:
      - !Vector3 {x: 0.928, y: 2.847, z: 16.771}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.728, y: 0, z: 26.272}
      sizes:
      - !Vector3 {x: 0.928, y: 2.847, z: 16.771}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.728, y: 0, z: 13.728}
      sizes:
      - !Vector3 {x: 0.928, y: 2.847, z: 16.771}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.272, y: 0, z: 13.728}
      sizes:
      - !Vector3 {x: 0.928, y: 2.847, z: 16.771}
      rotations: [135]
  78: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.305, y: 0, z: 23.992}
      rotations: [230.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.89, y: 0, z: 20.287}
      sizes:
      - !Vector3 {x: 1.233, y: 1.233, z: 1.233}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.309, y: 0, z: 25.309}
      sizes:
      - !Vector3 {x: 0.555, y: 9.416, z: 14.421}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.691, y: 0, z: 25.309}
      sizes:
      - !Vector3 {x: 0.555, y: 9.416, z: 14.421}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.691, y: 0, z: 14.691}
      sizes:
      - !Vector3 {x: 0.555, y: 9.416, z: 14.421}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.309, y: 0, z: 14.691}
      sizes:
      - !Vector3 {x: 0.555, y: 9.416, z: 14.421}
      rotations: [135]
  79: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.003, y: 0, z: 16.852}
      rotations: [307.68]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.509, y: 0, z: 19.436}
      sizes:
      - !Vector3 {x: 1.044, y: 1.044, z: 1.044}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.444, y: 0, z: 25.444}
      sizes:
      - !Vector3 {x: 0.436, y: 4.962, z: 14.923}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.556, y: 0, z: 25.444}
      sizes:
      - !Vector3 {x: 0.436, y: 4.962, z: 14.923}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.556, y: 0, z: 14.556}
      sizes:
      - !Vector3 {x: 0.436, y: 4.962, z: 14.923}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.444, y: 0, z: 14.556}
      sizes:
      - !Vector3 {x: 0.436, y: 4.962, z: 14.923}
      rotations: [135]
  80: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.701, y: 0, z: 19.546}
      rotations: [25.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.504, y: 0, z: 23.367}
      sizes:
      - !Vector3 {x: 1.398, y: 1.398, z: 1.398}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.82, y: 0, z: 23.82}
      sizes:
      - !Vector3 {x: 0.663, y: 8.939, z: 10.102}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.18, y: 0, z: 23.82}
      sizes:
      - !Vector3 {x: 0.663, y: 8.939, z: 10.102}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.18, y: 0, z: 16.18}
      sizes:
      - !Vector3 {x: 0.663, y: 8.939, z: 10.102}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.82, y: 0, z: 16.18}
      sizes:
      - !Vector3 {x: 0.663, y: 8.939, z: 10.102}
      rotations: [135]
  81: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.126, y: 0, z: 20.517}
      rotations: [315.22]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.627, y: 0, z: 24.321}
      sizes:
      - !Vector3 {x: 1.227, y: 1.227, z: 1.227}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.391, y: 0, z: 24.391}
      sizes:
      - !Vector3 {x: 0.438, y: 8.352, z: 11.942}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.609, y: 0, z: 24.391}
      sizes:
      - !Vector3 {x: 0.438, y: 8.352, z: 11.942}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.609, y: 0, z: 15.609}
      sizes:
      - !Vector3 {x: 0.438, y: 8.352, z: 11.942}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.391, y: 0, z: 15.609}
      sizes:
      - !Vector3 {x: 0.438, y: 8.352, z: 11.942}
      rotations: [135]
  82: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.593, y: 0, z: 16.202}
      rotations: [71.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.307, y: 0, z: 19.504}
      sizes:
      - !Vector3 {x: 1.296, y: 1.296, z: 1.296}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.718, y: 0, z: 28.718}
      sizes:
      - !Vector3 {x: 0.385, y: 8.088, z: 24.234}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.282, y: 0, z: 28.718}
      sizes:
      - !Vector3 {x: 0.385, y: 8.088, z: 24.234}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.282, y: 0, z: 11.282}
      sizes:
      - !Vector3 {x: 0.385, y: 8.088, z: 24.234}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.718, y: 0, z: 11.282}
      sizes:
      - !Vector3 {x: 0.385, y: 8.088, z: 24.234}
      rotations: [135]
  83: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.782, y: 0, z: 19.547}
      rotations: [69.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.836, y: 0, z: 23.013}
      sizes:
      - !Vector3 {x: 1.239, y: 1.239, z: 1.239}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.451, y: 0, z: 27.451}
      sizes:
      - !Vector3 {x: 0.626, y: 5.406, z: 20.409}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.549, y: 0, z: 27.451}
      sizes:
      - !Vector3 {x: 0.626, y: 5.406, z: 20.409}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.549, y: 0, z: 12.549}
      sizes:
      - !Vector3 {x: 0.626, y: 5.406, z: 20.409}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.451, y: 0, z: 12.549}
      sizes:
      - !Vector3 {x: 0.626, y: 5.406, z: 20.409}
      rotations: [135]
  84: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.108, y: 0, z: 19.371}
      rotations: [226.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.704, y: 0, z: 15.954}
      sizes:
      - !Vector3 {x: 1.102, y: 1.102, z: 1.102}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.685, y: 0, z: 27.685}
      sizes:
      - !Vector3 {x: 0.355, y: 4.602, z: 21.342}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.315, y: 0, z: 27.685}
      sizes:
      - !Vector3 {x: 0.355, y: 4.602, z: 21.342}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.315, y: 0, z: 12.315}
      sizes:
      - !Vector3 {x: 0.355, y: 4.602, z: 21.342}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.685, y: 0, z: 12.315}
      sizes:
      - !Vector3 {x: 0.355, y: 4.602, z: 21.342}
      rotations: [135]
  85: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.795, y: 0, z: 15.122}
      rotations: [323.41]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.324, y: 0, z: 19.399}
      sizes:
      - !Vector3 {x: 1.16, y: 1.16, z: 1.16}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.419, y: 0, z: 28.419}
      sizes:
      - !Vector3 {x: 0.525, y: 2.775, z: 23.246}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.581, y: 0, z: 28.419}
      sizes:
      - !Vector3 {x: 0.525, y: 2.775, z: 23.246}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.581, y: 0, z: 11.581}
      sizes:
      - !Vector3 {x: 0.525, y: 2.775, z: 23.246}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.419, y: 0, z: 11.581}
      sizes:
      - !Vector3 {x: 0.525, y: 2.775, z: 23.246}
      rotations: [135]
  86: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.544, y: 0, z: 19.646}
      rotations: [239.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.609, y: 0, z: 16.128}
      sizes:
      - !Vector3 {x: 1.201, y: 1.201, z: 1.201}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.4, y: 0, z: 25.4}
      sizes:
      - !Vector3 {x: 0.664, y: 7.207, z: 14.568}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.6, y: 0, z: 25.4}
      sizes:
      - !Vector3 {x: 0.664, y: 7.207, z: 14.568}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.6, y: 0, z: 14.6}
      sizes:
      - !Vector3 {x: 0.664, y: 7.207, z: 14.568}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.4, y: 0, z: 14.6}
      sizes:
      - !Vector3 {x: 0.664, y: 7.207, z: 14.568}
      rotations: [135]
  87: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.27, y: 0, z: 19.601}
      rotations: [224.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.421, y: 0, z: 16.328}
      sizes:
      - !Vector3 {x: 1.385, y: 1.385, z: 1.385}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.371, y: 0, z: 24.371}
      sizes:
      - !Vector3 {x: 0.402, y: 4.522, z: 11.922}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.629, y: 0, z: 24.371}
      sizes:
      - !Vector3 {x: 0.402, y: 4.522, z: 11.922}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.629, y: 0, z: 15.629}
      sizes:
      - !Vector3 {x: 0.402, y: 4.522, z: 11.922}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.371, y: 0, z: 15.629}
      sizes:
      - !Vector3 {x: 0.402, y: 4.522, z: 11.922}
      rotations: [135]
  88: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.322, y: 0, z: 23.929}
      rotations: [123.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.726, y: 0, z: 19.741}
      sizes:
      - !Vector3 {x: 1.243, y: 1.243, z: 1.243}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.507, y: 0, z: 23.507}
      sizes:
      - !Vector3 {x: 0.223, y: 4.767, z: 9.657}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.493, y: 0, z: 23.507}
      sizes:
      - !Vector3 {x: 0.223, y: 4.767, z: 9.657}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.493, y: 0, z: 16.493}
      sizes:
      - !Vector3 {x: 0.223, y: 4.767, z: 9.657}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.507, y: 0, z: 16.493}
      sizes:
      - !Vector3 {x: 0.223, y: 4.767, z: 9.657}
      rotations: [135]
  89: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.136, y: 0, z: 23.309}
      rotations: [242.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.484, y: 0, z: 20.105}
      sizes:
      - !Vector3 {x: 1.014, y: 1.014, z: 1.014}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.881, y: 0, z: 22.881}
      sizes:
      - !Vector3 {x: 0.316, y: 2.683, z: 7.793}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.119, y: 0, z: 22.881}
      sizes:
      - !Vector3 {x: 0.316, y: 2.683, z: 7.793}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.119, y: 0, z: 17.119}
      sizes:
      - !Vector3 {x: 0.316, y: 2.683, z: 7.793}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.881, y: 0, z: 17.119}
      sizes:
      - !Vector3 {x: 0.316, y: 2.683, z: 7.793}
      rotations: [135]
  90: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.699, y: 0, z: 24.188}
      rotations: [218.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.095, y: 0, z: 20.244}
      sizes:
      - !Vector3 {x: 1.13, y: 1.13, z: 1.13}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.811, y: 0, z: 22.811}
      sizes:
      - !Vector3 {x: 0.668, y: 8.966, z: 7.243}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.189, y: 0, z: 22.811}
      sizes:
      - !Vector3 {x: 0.668, y: 8.966, z: 7.243}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.189, y: 0, z: 17.189}
      sizes:
      - !Vector3 {x: 0.668, y: 8.966, z: 7.243}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.811, y: 0, z: 17.189}
      sizes:
      - !Vector3 {x: 0.668, y: 8.966, z: 7.243}
      rotations: [135]
  91: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.618, y: 0, z: 24.068}
      rotations: [135.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.742, y: 0, z: 20.605}
      sizes:
      - !Vector3 {x: 1.301, y: 1.301, z: 1.301}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.68, y: 0, z: 23.68}
      sizes:
      - !Vector3 {x: 0.274, y: 7.531, z: 10.094}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.32, y: 0, z: 23.68}
      sizes:
      - !Vector3 {x: 0.274, y: 7.531, z: 10.094}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.32, y: 0, z: 16.32}
      sizes:
      - !Vector3 {x: 0.274, y: 7.531, z: 10.094}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.68, y: 0, z: 16.32}
      sizes:
      - !Vector3 {x: 0.274, y: 7.531, z: 10.094}
      rotations: [135]
  92: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.271, y: 0, z: 24.454}
      rotations: [208.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.447, y: 0, z: 19.388}
      sizes:
      - !Vector3 {x: 1.028, y: 1.028, z: 1.028}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.839, y: 0, z: 23.839}
      sizes:
      - !Vector3 {x: 0.538, y: 7.332, z: 10.28}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.161, y: 0, z: 23.839}
      sizes:
      - !Vector3 {x: 0.538, y: 7.332, z: 10.28}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.161, y: 0, z: 16.161}
      sizes:
      - !Vector3 {x: 0.538, y: 7.332, z: 10.28}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.839, y: 0, z: 16.161}
      sizes:
      - !Vector3 {x: 0.538, y: 7.332, z: 10.28}
      rotations: [135]
  93: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.595, y: 0, z: 19.822}
      rotations: [236.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.267, y: 0, z: 16.982}
      sizes:
      - !Vector3 {x: 1.475, y: 1.475, z: 1.475}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.93, y: 0, z: 23.93}
      sizes:
      - !Vector3 {x: 0.749, y: 5.376, z: 10.325}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.07, y: 0, z: 23.93}
      sizes:
      - !Vector3 {x: 0.749, y: 5.376, z: 10.325}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.07, y: 0, z: 16.07}
      sizes:
      - !Vector3 {x: 0.749, y: 5.376, z: 10.325}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.93, y: 0, z: 16.07}
      sizes:
      - !Vector3 {x: 0.749, y: 5.376, z: 10.325}
      rotations: [135]
  94: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.4, y: 0, z: 23.661}
      rotations: [107.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.069, y: 0, z: 20.658}
      sizes:
      - !Vector3 {x: 1.344, y: 1.344, z: 1.344}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.098, y: 0, z: 28.098}
      sizes:
      - !Vector3 {x: 0.488, y: 7.923, z: 22.376}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.902, y: 0, z: 28.098}
      sizes:
      - !Vector3 {x: 0.488, y: 7.923, z: 22.376}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.902, y: 0, z: 11.902}
      sizes:
      - !Vector3 {x: 0.488, y: 7.923, z: 22.376}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.098, y: 0, z: 11.902}
      sizes:
      - !Vector3 {x: 0.488, y: 7.923, z: 22.376}
      rotations: [135]
  95: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.257, y: 0, z: 19.506}
      rotations: [215.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.202, y: 0, z: 16.995}
      sizes:
      - !Vector3 {x: 1.327, y: 1.327, z: 1.327}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.015, y: 0, z: 24.015}
      sizes:
      - !Vector3 {x: 0.702, y: 7.871, z: 10.614}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.985, y: 0, z: 24.015}
      sizes:
      - !Vector3 {x: 0.702, y: 7.871, z: 10.614}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.985, y: 0, z: 15.985}
      sizes:
      - !Vector3 {x: 0.702, y: 7.871, z: 10.614}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.015, y: 0, z: 15.985}
      sizes:
      - !Vector3 {x: 0.702, y: 7.871, z: 10.614}
      rotations: [135]
  96: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.868, y: 0, z: 20.566}
      rotations: [147.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.008, y: 0, z: 15.857}
      sizes:
      - !Vector3 {x: 1.258, y: 1.258, z: 1.258}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.314, y: 0, z: 23.314}
      sizes:
      - !Vector3 {x: 0.334, y: 2.13, z: 8.998}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.686, y: 0, z: 23.314}
      sizes:
      - !Vector3 {x: 0.334, y: 2.13, z: 8.998}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.686, y: 0, z: 16.686}
      sizes:
      - !Vector3 {x: 0.334, y: 2.13, z: 8.998}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.314, y: 0, z: 16.686}
      sizes:
      - !Vector3 {x: 0.334, y: 2.13, z: 8.998}
      rotations: [135]
  97: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.899, y: 0, z: 23.784}
      rotations: [125.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.272, y: 0, z: 19.575}
      sizes:
      - !Vector3 {x: 1.456, y: 1.456, z: 1.456}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.916, y: 0, z: 22.916}
      sizes:
      - !Vector3 {x: 0.411, y: 7.791, z: 7.797}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.084, y: 0, z: 22.916}
      sizes:
      - !Vector3 {x: 0.411, y: 7.791, z: 7.797}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.084, y: 0, z: 17.084}
      sizes:
      - !Vector3 {x: 0.411, y: 7.791, z: 7.797}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.916, y: 0, z: 17.084}
      sizes:
      - !Vector3 {x: 0.411, y: 7.791, z: 7.797}
      rotations: [135]
  98: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.017, y: 0, z: 23.372}
      rotations: [228.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.266, y: 0, z: 19.828}
      sizes:
      - !Vector3 {x: 1.114, y: 1.114, z: 1.114}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.34, y: 0, z: 26.34}
      sizes:
      - !Vector3 {x: 0.296, y: 2.403, z: 17.597}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.66, y: 0, z: 26.34}
      sizes:
      - !Vector3 {x: 0.296, y: 2.403, z: 17.597}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.66, y: 0, z: 13.66}
      sizes:
      - !Vector3 {x: 0.296, y: 2.403, z: 17.597}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.34, y: 0, z: 13.66}
      sizes:
      - !Vector3 {x: 0.296, y: 2.403, z: 17.597}
      rotations: [135]
  99: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.361, y: 0, z: 16.897}
      rotations: [311.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.976, y: 0, z: 19.297}
      sizes:
      - !Vector3 {x: 1.148, y: 1.148, z: 1.148}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.731, y: 0, z: 26.731}
      sizes:
      - !Vector3 {x: 0.298, y: 6.94, z: 18.701}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.269, y: 0, z: 26.731}
      sizes:
      - !Vector3 {x: 0.298, y: 6.94, z: 18.701}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.269, y: 0, z: 13.269}
      sizes:
      - !Vector3 {x: 0.298, y: 6.94, z: 18.701}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.731, y: 0, z: 13.269}
      sizes:
      - !Vector3 {x: 0.298, y: 6.94, z: 18.701}
      rotations: [135]
