!ArenaConfig
arenas:
  0: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.482, y: 0, z: 23.404}
      rotations: [172.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.566, y: 0, z: 15.479}
      sizes:
      - !Vector3 {x: 1.258, y: 1.258, z: 1.258}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.455, y: 0, z: 23.455}
      sizes:
      - !Vector3 {x: 0.49, y: 8.864, z: 9.241}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.545, y: 0, z: 23.455}
      sizes:
      - !Vector3 {x: 0.49, y: 8.864, z: 9.241}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.545, y: 0, z: 16.545}
      sizes:
      - !Vector3 {x: 0.49, y: 8.864, z: 9.241}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.455, y: 0, z: 16.545}
      sizes:
      - !Vector3 {x: 0.49, y: 8.864, z: 9.241}
      rotations: [135]
  1: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.929, y: 0, z: 19.516}
      rotations: [281.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.682, y: 0, z: 19.697}
      sizes:
      - !Vector3 {x: 1.016, y: 1.016, z: 1.016}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.37, y: 0, z: 25.37}
      sizes:
      - !Vector3 {x: 0.447, y: 4.052, z: 14.702}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.63, y: 0, z: 25.37}
      sizes:
      - !Vector3 {x: 0.447, y: 4.052, z: 14.702}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.63, y: 0, z: 14.63}
      sizes:
      - !Vector3 {x: 0.447, y: 4.052, z: 14.702}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.37, y: 0, z: 14.63}
      sizes:
      - !Vector3 {x: 0.447, y: 4.052, z: 14.702}
      rotations: [135]
  2: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.617, y: 0, z: 19.846}
      rotations: [275.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.501, y: 0, z: 19.954}
      sizes:
      - !Vector3 {x: 1.169, y: 1.169, z: 1.169}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.978, y: 0, z: 23.978}
      sizes:
      - !Vector3 {x: 0.212, y: 3.472, z: 11}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.022, y: 0, z: 23.978}
      sizes:
      - !Vector3 {x: 0.212, y: 3.472, z: 11}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.022, y: 0, z: 16.022}
      sizes:
      - !Vector3 {x: 0.212, y: 3.472, z: 11}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.978, y: 0, z: 16.022}
      sizes:
      - !Vector3 {x: 0.212, y: 3.472, z: 11}
      rotations: [135]
  3: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.487, y: 0, z: 17.002}
      rotations: [337.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.418, y: 0, z: 24.62}
      sizes:
      - !Vector3 {x: 1.02, y: 1.02, z: 1.02}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.688, y: 0, z: 23.688}
      sizes:
      - !Vector3 {x: 0.619, y: 7.093, z: 9.771}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.312, y: 0, z: 23.688}
      sizes:
      - !Vector3 {x: 0.619, y: 7.093, z: 9.771}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.312, y: 0, z: 16.312}
      sizes:
      - !Vector3 {x: 0.619, y: 7.093, z: 9.771}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.688, y: 0, z: 16.312}
      sizes:
      - !Vector3 {x: 0.619, y: 7.093, z: 9.771}
      rotations: [135]
  4: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.618, y: 0, z: 15.098}
      rotations: [347.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.9, y: 0, z: 24.133}
      sizes:
      - !Vector3 {x: 1.087, y: 1.087, z: 1.087}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.687, y: 0, z: 24.687}
      sizes:
      - !Vector3 {x: 0.914, y: 6.318, z: 12.303}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.313, y: 0, z: 24.687}
      sizes:
      - !Vector3 {x: 0.914, y: 6.318, z: 12.303}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.313, y: 0, z: 15.313}
      sizes:
      - !Vector3 {x: 0.914, y: 6.318, z: 12.303}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.687, y: 0, z: 15.313}
      sizes:
      - !Vector3 {x: 0.914, y: 6.318, z: 12.303}
      rotations: [135]
  5: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.688, y: 0, z: 19.679}
      rotations: [72.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.444, y: 0, z: 19.679}
      sizes:
      - !Vector3 {x: 1.06, y: 1.06, z: 1.06}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.959, y: 0, z: 27.959}
      sizes:
      - !Vector3 {x: 0.401, y: 4.707, z: 22.069}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.041, y: 0, z: 27.959}
      sizes:
      - !Vector3 {x: 0.401, y: 4.707, z: 22.069}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.041, y: 0, z: 12.041}
      sizes:
      - !Vector3 {x: 0.401, y: 4.707, z: 22.069}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.959, y: 0, z: 12.041}
      sizes:
      - !Vector3 {x: 0.401, y: 4.707, z: 22.069}
      rotations: [135]
  6: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.024, y: 0, z: 16.297}
      rotations: [358.42]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.087, y: 0, z: 23.848}
      sizes:
      - !Vector3 {x: 1.367, y: 1.367, z: 1.367}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.977, y: 0, z: 23.977}
      sizes:
      - !Vector3 {x: 0.714, y: 7.609, z: 10.496}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.023, y: 0, z: 23.977}
      sizes:
      - !Vector3 {x: 0.714, y: 7.609, z: 10.496}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.023, y: 0, z: 16.023}
      sizes:
      - !Vector3 {x: 0.714, y: 7.609, z: 10.496}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.977, y: 0, z: 16.023}
      sizes:
      - !Vector3 {x: 0.714, y: 7.609, z: 10.496}
      rotations: [135]
  7: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.509, y: 0, z: 16.258}
      rotations: [7.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.027, y: 0, z: 23.213}
      sizes:
      - !Vector3 {x: 1.313, y: 1.313, z: 1.313}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.412, y: 0, z: 24.412}
      sizes:
      - !Vector3 {x: 0.771, y: 7.348, z: 11.667}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.588, y: 0, z: 24.412}
      sizes:
      - !Vector3 {x: 0.771, y: 7.348, z: 11.667}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.588, y: 0, z: 15.588}
      sizes:
      - !Vector3 {x: 0.771, y: 7.348, z: 11.667}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.412, y: 0, z: 15.588}
      sizes:
      - !Vector3 {x: 0.771, y: 7.348, z: 11.667}
      rotations: [135]
  8: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.268, y: 0, z: 15.437}
      rotations: [341.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.831, y: 0, z: 24.027}
      sizes:
      - !Vector3 {x: 1.38, y: 1.38, z: 1.38}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.263, y: 0, z: 25.263}
      sizes:
      - !Vector3 {x: 0.535, y: 2.283, z: 14.311}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.737, y: 0, z: 25.263}
      sizes:
      - !Vector3 {x: 0.535, y: 2.283, z: 14.311}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.737, y: 0, z: 14.737}
      sizes:
      - !Vector3 {x: 0.535, y: 2.283, z: 14.311}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.263, y: 0, z: 14.737}
      sizes:
      - !Vector3 {x: 0.535, y: 2.283, z: 14.311}
      rotations: [135]
  9: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.8, y: 0, z: 20.644}
      rotations: [270.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.794, y: 0, z: 19.522}
      sizes:
      - !Vector3 {x: 1.205, y: 1.205, z: 1.205}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.696, y: 0, z: 28.696}
      sizes:
      - !Vector3 {x: 0.742, y: 7.242, z: 23.814}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.304, y: 0, z: 28.696}
      sizes:
      - !Vector3 {x: 0.742, y: 7.242, z: 23.814}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.304, y: 0, z: 11.304}
      sizes:
      - !Vector3 {x: 0.742, y: 7.242, z: 23.814}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.696, y: 0, z: 11.304}
      sizes:
      - !Vector3 {x: 0.742, y: 7.242, z: 23.814}
      rotations: [135]
  10: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.703, y: 0, z: 16.359}
      rotations: [2.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.526, y: 0, z: 23.136}
      sizes:
      - !Vector3 {x: 1.392, y: 1.392, z: 1.392}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.818, y: 0, z: 28.818}
      sizes:
      - !Vector3 {x: 0.586, y: 2.739, z: 24.314}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.182, y: 0, z: 28.818}
      sizes:
      - !Vector3 {x: 0.586, y: 2.739, z: 24.314}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.182, y: 0, z: 11.182}
      sizes:
      - !Vector3 {x: 0.586, y: 2.739, z: 24.314}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.818, y: 0, z: 11.182}
      sizes:
      - !Vector3 {x: 0.586, y: 2.739, z: 24.314}
      rotations: [135]
  11: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.347, y: 0, z: 20.104}
      rotations: [267.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.493, y: 0, z: 19.433}
      sizes:
      - !Vector3 {x: 1.169, y: 1.169, z: 1.169}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.154, y: 0, z: 25.154}
      sizes:
      - !Vector3 {x: 0.386, y: 2.343, z: 14.152}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.846, y: 0, z: 25.154}
      sizes:
      - !Vector3 {x: 0.386, y: 2.343, z: 14.152}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.846, y: 0, z: 14.846}
      sizes:
      - !Vector3 {x: 0.386, y: 2.343, z: 14.152}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.154, y: 0, z: 14.846}
      sizes:
      - !Vector3 {x: 0.386, y: 2.343, z: 14.152}
      rotations: [135]
  12: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.055, y: 0, z: 23.023}
      rotations: [180.8]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.262, y: 0, z: 16.828}
      sizes:
      - !Vector3 {x: 1.269, y: 1.269, z: 1.269}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.485, y: 0, z: 27.485}
      sizes:
      - !Vector3 {x: 0.555, y: 4.346, z: 20.576}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.515, y: 0, z: 27.485}
      sizes:
      - !Vector3 {x: 0.555, y: 4.346, z: 20.576}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.515, y: 0, z: 12.515}
      sizes:
      - !Vector3 {x: 0.555, y: 4.346, z: 20.576}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.485, y: 0, z: 12.515}
      sizes:
      - !Vector3 {x: 0.555, y: 4.346, z: 20.576}
      rotations: [135]
  13: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.593, y: 0, z: 20.521}
      rotations: [112.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.495, y: 0, z: 19.256}
      sizes:
      - !Vector3 {x: 1.356, y: 1.356, z: 1.356}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.4, y: 0, z: 27.4}
      sizes:
      - !Vector3 {x: 0.852, y: 3.08, z: 20.038}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.6, y: 0, z: 27.4}
      sizes:
      - !Vector3 {x: 0.852, y: 3.08, z: 20.038}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.6, y: 0, z: 12.6}
      sizes:
      - !Vector3 {x: 0.852, y: 3.08, z: 20.038}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.4, y: 0, z: 12.6}
      sizes:
      - !Vector3 {x: 0.852, y: 3.08, z: 20.038}
      rotations: [135]
  14: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.527, y: 0, z: 24.809}
      rotations: [174.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.248, y: 0, z: 15.693}
      sizes:
      - !Vector3 {x: 1.094, y: 1.094, z: 1.094}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.071, y: 0, z: 28.071}
      sizes:
      - !Vector3 {x: 0.574, y: 9.534, z: 22.214}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.929, y: 0, z: 28.071}
      sizes:
      - !Vector3 {x: 0.574, y: 9.534, z: 22.214}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.929, y: 0, z: 11.929}
      sizes:
      - !Vector3 {x: 0.574, y: 9.534, z: 22.214}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.071, y: 0, z: 11.929}
      sizes:
      - !Vector3 {x: 0.574, y: 9.534, z: 22.214}
      rotations: [135]
  15: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.437, y: 0, z: 16.028}
      rotations: [356.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.296, y: 0, z: 23.457}
      sizes:
      - !Vector3 {x: 1.168, y: 1.168, z: 1.168}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.769, y: 0, z: 24.769}
      sizes:
      - !Vector3 {x: 0.414, y: 4.307, z: 13.035}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.231, y: 0, z: 24.769}
      sizes:
      - !Vector3 {x: 0.414, y: 4.307, z: 13.035}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.231, y: 0, z: 15.231}
      sizes:
      - !Vector3 {x: 0.414, y: 4.307, z: 13.035}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.769, y: 0, z: 15.231}
      sizes:
      - !Vector3 {x: 0.414, y: 4.307, z: 13.035}
      rotations: [135]
  16: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.421, y: 0, z: 23.557}
      rotations: [184.8]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.541, y: 0, z: 16.711}
      sizes:
      - !Vector3 {x: 1.065, y: 1.065, z: 1.065}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.929, y: 0, z: 25.929}
      sizes:
      - !Vector3 {x: 0.627, y: 3.818, z: 16.104}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.071, y: 0, z: 25.929}
      sizes:
      - !Vector3 {x: 0.627, y: 3.818, z: 16.104}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.071, y: 0, z: 14.071}
      sizes:
      - !Vector3 {x: 0.627, y: 3.818, z: 16.104}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.929, y: 0, z: 14.071}
      sizes:
      - !Vector3 {x: 0.627, y: 3.818, z: 16.104}
      rotations: [135]
  17: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.734, y: 0, z: 15.363}
      rotations: [345.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.011, y: 0, z: 23.214}
      sizes:
      - !Vector3 {x: 1.447, y: 1.447, z: 1.447}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.845, y: 0, z: 25.845}
      sizes:
      - !Vector3 {x: 0.717, y: 7.502, z: 15.776}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.155, y: 0, z: 25.845}
      sizes:
      - !Vector3 {x: 0.717, y: 7.502, z: 15.776}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.155, y: 0, z: 14.155}
      sizes:
      - !Vector3 {x: 0.717, y: 7.502, z: 15.776}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.845, y: 0, z: 14.155}
      sizes:
      - !Vector3 {x: 0.717, y: 7.502, z: 15.776}
      rotations: [135]
  18: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.85, y: 0, z: 24.084}
      rotations: [188.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.766, y: 0, z: 15.441}
      sizes:
      - !Vector3 {x: 1.403, y: 1.403, z: 1.403}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.29, y: 0, z: 24.29}
      sizes:
      - !Vector3 {x: 0.52, y: 7.802, z: 11.575}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.71, y: 0, z: 24.29}
      sizes:
      - !Vector3 {x: 0.52, y: 7.802, z: 11.575}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.71, y: 0, z: 15.71}
      sizes:
      - !Vector3 {x: 0.52, y: 7.802, z: 11.575}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.29, y: 0, z: 15.71}
      sizes:
      - !Vector3 {x: 0.52, y: 7.802, z: 11.575}
      rotations: [135]
  19: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.636, y: 0, z: 24.483}
      rotations: [165.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.746, y: 0, z: 16.993}
      sizes:
      - !Vector3 {x: 1.064, y: 1.064, z: 1.064}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.338, y: 0, z: 23.338}
      sizes:
      - !Vector3 {x: 0.973, y: 6.726, z: 8.428}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.662, y: 0, z: 23.338}
      sizes:
      - !Vector3 {x: 0.973, y: 6.726, z: 8.428}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.662, y: 0, z: 16.662}
      sizes:
      - !Vector3 {x: 0.973, y: 6.726, z: 8.428}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.338, y: 0, z: 16.662}
      sizes:
      - !Vector3 {x: 0.973, y: 6.726, z: 8.428}
      rotations: [135]
  20: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.655, y: 0, z: 15.588}
      rotations: [358.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.546, y: 0, z: 24.806}
      sizes:
      - !Vector3 {x: 1.182, y: 1.182, z: 1.182}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.869, y: 0, z: 22.869}
      sizes:
      - !Vector3 {x: 0.609, y: 3.556, z: 7.465}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.131, y: 0, z: 22.869}
      sizes:
      - !Vector3 {x: 0.609, y: 3.556, z: 7.465}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.131, y: 0, z: 17.131}
      sizes:
      - !Vector3 {x: 0.609, y: 3.556, z: 7.465}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.869, y: 0, z: 17.131}
      sizes:
      - !Vector3 {x: 0.609, y: 3.556, z: 7.465}
      rotations: [135]
  21: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.468, y: 0, z: 19.904}
      rotations: [71.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.377, y: 0, z: 20.382}
      sizes:
      - !Vector3 {x: 1.259, y: 1.259, z: 1.259}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.954, y: 0, z: 23.954}
      sizes:
      - !Vector3 {x: 0.534, y: 8.345, z: 10.609}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.046, y: 0, z: 23.954}
      sizes:
      - !Vector3 {x: 0.534, y: 8.345, z: 10.609}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.046, y: 0, z: 16.046}
      sizes:
      - !Vector3 {x: 0.534, y: 8.345, z: 10.609}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.954, y: 0, z: 16.046}
      sizes:
      - !Vector3 {x: 0.534, y: 8.345, z: 10.609}
      rotations: [135]
  22: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.666, y: 0, z: 19.744}
      rotations: [278.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.55, y: 0, z: 20.361}
      sizes:
      - !Vector3 {x: 1.273, y: 1.273, z: 1.273}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.701, y: 0, z: 24.701}
      sizes:
      - !Vector3 {x: 0.924, y: 9.025, z: 12.332}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.299, y: 0, z: 24.701}
      sizes:
      - !Vector3 {x: 0.924, y: 9.025, z: 12.332}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.299, y: 0, z: 15.299}
      sizes:
      - !Vector3 {x: 0.924, y: 9.025, z: 12.332}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.701, y: 0, z: 15.299}
      sizes:
      - !Vector3 {x: 0.924, y: 9.025, z: 12.332}
      rotations: [135]
  23: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.653, y: 0, z: 15.848}
      rotations: [353.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.921, y: 0, z: 24.625}
      sizes:
      - !Vector3 {x: 1.064, y: 1.064, z: 1.064}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.011, y: 0, z: 27.011}
      sizes:
      - !Vector3 {x: 0.878, y: 3.525, z: 18.911}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.989, y: 0, z: 27.011}
      sizes:
      - !Vector3 {x: 0.878, y: 3.525, z: 18.911}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.989, y: 0, z: 12.989}
      sizes:
      - !Vector3 {x: 0.878, y: 3.525, z: 18.911}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.011, y: 0, z: 12.989}
      sizes:
      - !Vector3 {x: 0.878, y: 3.525, z: 18.911}
      rotations: [135]
  24: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.771, y: 0, z: 16.649}
      rotations: [341.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.882, y: 0, z: 24.434}
      sizes:
      - !Vector3 {x: 1.199, y: 1.199, z: 1.199}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.474, y: 0, z: 23.474}
      sizes:
      - !Vector3 {x: 0.263, y: 9.847, z: 9.523}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.526, y: 0, z: 23.474}
      sizes:
      - !Vector3 {x: 0.263, y: 9.847, z: 9.523}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.526, y: 0, z: 16.526}
      sizes:
      - !Vector3 {x: 0.263, y: 9.847, z: 9.523}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.474, y: 0, z: 16.526}
      sizes:
      - !Vector3 {x: 0.263, y: 9.847, z: 9.523}
      rotations: [135]
  25: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.882, y: 0, z: 15.766}
      rotations: [11.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.208, y: 0, z: 24.148}
      sizes:
      - !Vector3 {x: 1.185, y: 1.185, z: 1.185}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.881, y: 0, z: 23.881}
      sizes:
      - !Vector3 {x: 0.582, y: 8.466, z: 10.356}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.119, y: 0, z: 23.881}
      sizes:
      - !Vector3 {x: 0.582, y: 8.466, z: 10.356}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.119, y: 0, z: 16.119}
      sizes:
      - !Vector3 {x: 0.582, y: 8.466, z: 10.356}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.881, y: 0, z: 16.119}
      sizes:
      - !Vector3 {x: 0.582, y: 8.466, z: 10.356}
      rotations: [135]
  26: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.423, y: 0, z: 15.197}
      rotations: [18.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.726, y: 0, z: 23.029}
      sizes:
      - !Vector3 {x: 1.331, y: 1.331, z: 1.331}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.045, y: 0, z: 26.045}
      sizes:
      - !Vector3 {x: 0.398, y: 4.42, z: 16.661}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.955, y: 0, z: 26.045}
      sizes:
      - !Vector3 {x: 0.398, y: 4.42, z: 16.661}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.955, y: 0, z: 13.955}
      sizes:
      - !Vector3 {x: 0.398, y: 4.42, z: 16.661}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.045, y: 0, z: 13.955}
      sizes:
      - !Vector3 {x: 0.398, y: 4.42, z: 16.661}
      rotations: [135]
  27: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.451, y: 0, z: 16.706}
      rotations: [357.8]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.279, y: 0, z: 24.213}
      sizes:
      - !Vector3 {x: 1.321, y: 1.321, z: 1.321}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.513, y: 0, z: 25.513}
      sizes:
      - !Vector3 {x: 0.936, y: 6.587, z: 14.618}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.487, y: 0, z: 25.513}
      sizes:
      - !Vector3 {x: 0.936, y: 6.587, z: 14.618}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.487, y: 0, z: 14.487}
      sizes:
      - !Vector3 {x: 0.936, y: 6.587, z: 14.618}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.513, y: 0, z: 14.487}
      sizes:
      - !Vector3 {x: 0.936, y: 6.587, z: 14.618}
      rotations: [135]
  28: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.045, y: 0, z: 24.946}
      rotations: [196.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.696, y: 0, z: 16.58}
      sizes:
      - !Vector3 {x: 1.132, y: 1.132, z: 1.132}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.01, y: 0, z: 27.01}
      sizes:
      - !Vector3 {x: 0.666, y: 7.538, z: 19.123}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.99, y: 0, z: 27.01}
      sizes:
      - !Vector3 {x: 0.666, y: 7.538, z: 19.123}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.99, y: 0, z: 12.99}
      sizes:
      - !Vector3 {x: 0.666, y: 7.538, z: 19.123}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.01, y: 0, z: 12.99}
      sizes:
      - !Vector3 {x: 0.666, y: 7.538, z: 19.123}
      rotations: [135]
  29: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.739, y: 0, z: 19.397}
      rotations: [75.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.121, y: 0, z: 19.477}
      sizes:
      - !Vector3 {x: 1.434, y: 1.434, z: 1.434}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.676, y: 0, z: 28.676}
      sizes:
      - !Vector3 {x: 0.941, y: 5.866, z: 23.559}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.324, y: 0, z: 28.676}
      sizes:
      - !Vector3 {x: 0.941, y: 5.866, z: 23.559}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.324, y: 0, z: 11.324}
      sizes:
      - !Vector3 {x: 0.941, y: 5.866, z: 23.559}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.676, y: 0, z: 11.324}
      sizes:
      - !Vector3 {x: 0.941, y: 5.866, z: 23.559}
      rotations: [135]
  30: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.404, y: 0, z: 23.472}
      rotations: [190.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.601, y: 0, z: 15.62}
      sizes:
      - !Vector3 {x: 1.367, y: 1.367, z: 1.367}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.219, y: 0, z: 28.219}
      sizes:
      - !Vector3 {x: 0.335, y: 2.642, z: 22.87}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.781, y: 0, z: 28.219}
      sizes:
      - !Vector3 {x: 0.335, y: 2.642, z: 22.87}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.781, y: 0, z: 11.781}
      sizes:
      - !Vector3 {x: 0.335, y: 2.642, z: 22.87}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.219, y: 0, z: 11.781}
      sizes:
      - !Vector3 {x: 0.335, y: 2.642, z: 22.87}
      rotations: [135]
  31: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.171, y: 0, z: 24.126}
      rotations: [174.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.84, y: 0, z: 15.517}
      sizes:
      - !Vector3 {x: 1.318, y: 1.318, z: 1.318}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.361, y: 0, z: 26.361}
      sizes:
      - !Vector3 {x: 0.342, y: 2.313, z: 17.61}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.639, y: 0, z: 26.361}
      sizes:
      - !Vector3 {x: 0.342, y: 2.313, z: 17.61}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.639, y: 0, z: 13.639}
      sizes:
      - !Vector3 {x: 0.342, y: 2.313, z: 17.61}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.361, y: 0, z: 13.639}
      sizes:
      - !Vector3 {x: 0.342, y: 2.313, z: 17.61}
      rotations: [135]
  32: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.961, y: 0, z: 20.077}
      rotations: [107.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.844, y: 0, z: 20.356}
      sizes:
      - !Vector3 {x: 1.204, y: 1.204, z: 1.204}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.127, y: 0, z: 25.127}
      sizes:
      - !Vector3 {x: 0.947, y: 2.932, z: 13.515}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.873, y: 0, z: 25.127}
      sizes:
      - !Vector3 {x: 0.947, y: 2.932, z: 13.515}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.873, y: 0, z: 14.873}
      sizes:
      - !Vector3 {x: 0.947, y: 2.932, z: 13.515}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.127, y: 0, z: 14.873}
      sizes:
      - !Vector3 {x: 0.947, y: 2.932, z: 13.515}
      rotations: [135]
  33: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.794, y: 0, z: 23.644}
      rotations: [181.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.313, y: 0, z: 15.732}
      sizes:
      - !Vector3 {x: 1.009, y: 1.009, z: 1.009}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.279, y: 0, z: 24.279}
      sizes:
      - !Vector3 {x: 0.521, y: 3.877, z: 11.541}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.721, y: 0, z: 24.279}
      sizes:
      - !Vector3 {x: 0.521, y: 3.877, z: 11.541}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.721, y: 0, z: 15.721}
      sizes:
      - !Vector3 {x: 0.521, y: 3.877, z: 11.541}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.279, y: 0, z: 15.721}
      sizes:
      - !Vector3 {x: 0.521, y: 3.877, z: 11.541}
      rotations: [135]
  34: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.678, y: 0, z: 15.737}
      rotations: [341.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.233, y: 0, z: 24.563}
      sizes:
      - !Vector3 {x: 1.272, y: 1.272, z: 1.272}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.253, y: 0, z: 28.253}
      sizes:
      - !Vector3 {x: 0.659, y: 6.529, z: 22.645}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.747, y: 0, z: 28.253}
      sizes:
      - !Vector3 {x: 0.659, y: 6.529, z: 22.645}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.747, y: 0, z: 11.747}
      sizes:
      - !Vector3 {x: 0.659, y: 6.529, z: 22.645}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.253, y: 0, z: 11.747}
      sizes:
      - !Vector3 {x: 0.659, y: 6.529, z: 22.645}
      rotations: [135]
  35: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.723, y: 0, z: 24.571}
      rotations: [184.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.49, y: 0, z: 15.652}
      sizes:
      - !Vector3 {x: 1.465, y: 1.465, z: 1.465}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.221, y: 0, z: 25.221}
      sizes:
      - !Vector3 {x: 0.465, y: 6.127, z: 14.263}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.779, y: 0, z: 25.221}
      sizes:
      - !Vector3 {x: 0.465, y: 6.127, z: 14.263}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.779, y: 0, z: 14.779}
      sizes:
      - !Vector3 {x: 0.465, y: 6.127, z: 14.263}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.221, y: 0, z: 14.779}
      sizes:
      - !Vector3 {x: 0.465, y: 6.127, z: 14.263}
      rotations: [135]
  36: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.964, y: 0, z: 20.588}
      rotations: [255.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.174, y: 0, z: 20.57}
      sizes:
      - !Vector3 {x: 1.118, y: 1.118, z: 1.118}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.806, y: 0, z: 27.806}
      sizes:
      - !Vector3 {x: 0.408, y: 8.647, z: 21.631}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.194, y: 0, z: 27.806}
      sizes:
      - !Vector3 {x: 0.408, y: 8.647, z: 21.631}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.194, y: 0, z: 12.194}
      sizes:
      - !Vector3 {x: 0.408, y: 8.647, z: 21.631}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.806, y: 0, z: 12.194}
      sizes:
      - !Vector3 {x: 0.408, y: 8.647, z: 21.631}
      rotations: [135]
  37: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.466, y: 0, z: 24.312}
      rotations: [186.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.207, y: 0, z: 15.457}
      sizes:
      - !Vector3 {x: 1.116, y: 1.116, z: 1.116}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.686, y: 0, z: 24.686}
      sizes:
      - !Vector3 {x: 0.324, y: 5.76, z: 12.89}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.314, y: 0, z: 24.686}
      sizes:
      - !Vector3 {x: 0.324, y: 5.76, z: 12.89}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.314, y: 0, z: 15.314}
      sizes:
      - !Vector3 {x: 0.324, y: 5.76, z: 12.89}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.686, y: 0, z: 15.314}
      sizes:
      - !Vector3 {x: 0.324, y: 5.76, z: 12.89}
      rotations: [135]
  38: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.626, y: 0, z: 24.011}
      rotations: [171.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.613, y: 0, z: 15.674}
      sizes:
      - !Vector3 {x: 1.15, y: 1.15, z: 1.15}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.456, y: 0, z: 26.456}
      sizes:
      - !Vector3 {x: 0.213, y: 8.224, z: 18.006}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.544, y: 0, z: 26.456}
      sizes:
      - !Vector3 {x: 0.213, y: 8.224, z: 18.006}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.544, y: 0, z: 13.544}
      sizes:
      - !Vector3 {x: 0.213, y: 8.224, z: 18.006}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.456, y: 0, z: 13.544}
      sizes:
      - !Vector3 {x: 0.213, y: 8.224, z: 18.006}
      rotations: [135]
  39: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.951, y: 0, z: 15.522}
      rotations: [341.93]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.739, y: 0, z: 24.305}
      sizes:
      - !Vector3 {x: 1.346, y: 1.346, z: 1.346}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.148, y: 0, z: 27.148}
      sizes:
      - !Vector3 {x: 0.871, y: 7.866, z: 19.307}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.852, y: 0, z: 27.148}
      sizes:
      - !Vector3 {x: 0.871, y: 7.866, z: 19.307}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.852, y: 0, z: 12.852}
      sizes:
      - !Vector3 {x: 0.871, y: 7.866, z: 19.307}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.148, y: 0, z: 12.852}
      sizes:
      - !Vector3 {x: 0.871, y: 7.866, z: 19.307}
      rotations: [135]
  40: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.954, y: 0, z: 16.175}
      rotations: [345.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.2, y: 0, z: 23.191}
      sizes:
      - !Vector3 {x: 1.343, y: 1.343, z: 1.343}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.68, y: 0, z: 24.68}
      sizes:
      - !Vector3 {x: 0.561, y: 8.705, z: 12.636}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.32, y: 0, z: 24.68}
      sizes:
      - !Vector3 {x: 0.561, y: 8.705, z: 12.636}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.32, y: 0, z: 15.32}
      sizes:
      - !Vector3 {x: 0.561, y: 8.705, z: 12.636}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.68, y: 0, z: 15.32}
      sizes:
      - !Vector3 {x: 0.561, y: 8.705, z: 12.636}
      rotations: [135]
  41: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.963, y: 0, z: 16.663}
      rotations: [345.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.861, y: 0, z: 23.854}
      sizes:
      - !Vector3 {x: 1.362, y: 1.362, z: 1.362}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.926, y: 0, z: 23.926}
      sizes:
      - !Vector3 {x: 0.254, y: 6.523, z: 10.81}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.074, y: 0, z: 23.926}
      sizes:
      - !Vector3 {x: 0.254, y: 6.523, z: 10.81}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.074, y: 0, z: 16.074}
      sizes:
      - !Vector3 {x: 0.254, y: 6.523, z: 10.81}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.926, y: 0, z: 16.074}
      sizes:
      - !Vector3 {x: 0.254, y: 6.523, z: 10.81}
      rotations: [135]
  42: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.572, y: 0, z: 19.823}
      rotations: [261.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.301, y: 0, z: 20.514}
      sizes:
      - !Vector3 {x: 1.092, y: 1.092, z: 1.092}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.238, y: 0, z: 23.238}
      sizes:
      - !Vector3 {x: 0.605, y: 5.871, z: 8.515}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.762, y: 0, z: 23.238}
      sizes:
      - !Vector3 {x: 0.605, y: 5.871, z: 8.515}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.762, y: 0, z: 16.762}
      sizes:
      - !Vector3 {x: 0.605, y: 5.871, z: 8.515}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.238, y: 0, z: 16.762}
      sizes:
      - !Vector3 {x: 0.605, y: 5.871, z: 8.515}
      rotations: [135]
  43: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.908, y: 0, z: 16.531}
      rotations: [339.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.729, y: 0, z: 24.991}
      sizes:
      - !Vector3 {x: 1.491, y: 1.491, z: 1.491}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.507, y: 0, z: 25.507}
      sizes:
      - !Vector3 {x: 0.706, y: 7.638, z: 14.831}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.493, y: 0, z: 25.507}
      sizes:
      - !Vector3 {x: 0.706, y: 7.638, z: 14.831}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.493, y: 0, z: 14.493}
      sizes:
      - !Vector3 {x: 0.706, y: 7.638, z: 14.831}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.507, y: 0, z: 14.493}
      sizes:
      - !Vector3 {x: 0.706, y: 7.638, z: 14.831}
      rotations: [135]
  44: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.455, y: 0, z: 19.416}
      rotations: [259.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.457, y: 0, z: 19.58}
      sizes:
      - !Vector3 {x: 1.469, y: 1.469, z: 1.469}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.087, y: 0, z: 24.087}
      sizes:
      - !Vector3 {x: 0.611, y: 5.682, z: 10.909}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.913, y: 0, z: 24.087}
      sizes:
      - !Vector3 {x: 0.611, y: 5.682, z: 10.909}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.913, y: 0, z: 15.913}
      sizes:
      - !Vector3 {x: 0.611, y: 5.682, z: 10.909}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.087, y: 0, z: 15.913}
      sizes:
      - !Vector3 {x: 0.611, y: 5.682, z: 10.909}
      rotations: [135]
  45: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.39, y: 0, z: 24.706}
      rotations: [188.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.619, y: 0, z: 17.022}
      sizes:
      - !Vector3 {x: 1.48, y: 1.48, z: 1.48}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.613, y: 0, z: 23.613}
      sizes:
      - !Vector3 {x: 0.956, y: 7.9, z: 9.225}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.387, y: 0, z: 23.613}
      sizes:
      - !Vector3 {x: 0.956, y: 7.9, z: 9.225}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.387, y: 0, z: 16.387}
      sizes:
      - !Vector3 {x: 0.956, y: 7.9, z: 9.225}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.613, y: 0, z: 16.387}
      sizes:
      - !Vector3 {x: 0.956, y: 7.9, z: 9.225}
      rotations: [135]
  46: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.184, y: 0, z: 15.448}
      rotations: [20.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.396, y: 0, z: 23.755}
      sizes:
      - !Vector3 {x: 1.399, y: 1.399, z: 1.399}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.184, y: 0, z: 27.184}
      sizes:
      - !Vector3 {x: 0.608, y: 9.961, z: 19.671}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.816, y: 0, z: 27.184}
      sizes:
      - !Vector3 {x: 0.608, y: 9.961, z: 19.671}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.816, y: 0, z: 12.816}
      sizes:
      - !Vector3 {x: 0.608, y: 9.961, z: 19.671}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.184, y: 0, z: 12.816}
      sizes:
      - !Vector3 {x: 0.608, y: 9.961, z: 19.671}
      rotations: [135]
  47: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.405, y: 0, z: 20.132}
      rotations: [258.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.029, y: 0, z: 19.623}
      sizes:
      - !Vector3 {x: 1.211, y: 1.211, z: 1.211}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.589, y: 0, z: 28.589}
      sizes:
      - !Vector3 {x: 0.768, y: 5.095, z: 23.485}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.411, y: 0, z: 28.589}
      sizes:
      - !Vector3 {x: 0.768, y: 5.095, z: 23.485}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.411, y: 0, z: 11.411}
      sizes:
      - !Vector3 {x: 0.768, y: 5.095, z: 23.485}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.589, y: 0, z: 11.411}
      sizes:
      - !Vector3 {x: 0.768, y: 5.095, z: 23.485}
      rotations: [135]
  48: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.262, y: 0, z: 24.644}
      rotations: [189.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.599, y: 0, z: 16.582}
      sizes:
      - !Vector3 {x: 1.328, y: 1.328, z: 1.328}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.548, y: 0, z: 24.548}
      sizes:
      - !Vector3 {x: 0.775, y: 3.624, z: 12.049}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.452, y: 0, z: 24.548}
      sizes:
      - !Vector3 {x: 0.775, y: 3.624, z: 12.049}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.452, y: 0, z: 15.452}
      sizes:
      - !Vector3 {x: 0.775, y: 3.624, z: 12.049}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.548, y: 0, z: 15.452}
      sizes:
      - !Vector3 {x: 0.775, y: 3.624, z: 12.049}
      rotations: [135]
  49: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.006, y: 0, z: 23.147}
      rotations: [172.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.66, y: 0, z: 15.589}
      sizes:
      - !Vector3 {x: 1.454, y: 1.454, z: 1.454}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.191, y: 0, z: 28.191}
      sizes:
      - !Vector3 {x: 0.591, y: 4.976, z: 22.537}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.809, y: 0, z: 28.191}
      sizes:
      - !Vector3 {x: 0.591, y: 4.976, z: 22.537}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.809, y: 0, z: 11.809}
      sizes:
      - !Vector3 {x: 0.591, y: 4.976, z: 22.537}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.191, y: 0, z: 11.809}
      sizes:
      - !Vector3 {x: 0.591, y: 4.976, z: 22.537}
      rotations: [135]
  50: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.13, y: 0, z: 16.574}
      rotations: [346.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.695, y: 0, z: 23.759}
      sizes:
      - !Vector3 {x: 1.229, y: 1.229, z: 1.229}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.414, y: 0, z: 28.414}
      sizes:
      - !Vector3 {x: 0.509, y: 2.029, z: 23.249}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.586, y: 0, z: 28.414}
      sizes:
      - !Vector3 {x: 0.509, y: 2.029, z: 23.249}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.586, y: 0, z: 11.586}
      sizes:
      - !Vector3 {x: 0.509, y: 2.029, z: 23.249}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.414, y: 0, z: 11.586}
      sizes:
      - !Vector3 {x: 0.509, y: 2.029, z: 23.249}
      rotations: [135]
  51: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.36, y: 0, z: 19.976}
      rotations: [281.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.552, y: 0, z: 20.503}
      sizes:
      - !Vector3 {x: 1.474, y: 1.474, z: 1.474}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.733, y: 0, z: 26.733}
      sizes:
      - !Vector3 {x: 0.587, y: 6.334, z: 18.418}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.267, y: 0, z: 26.733}
      sizes:
      - !Vector3 {x: 0.587, y: 6.334, z: 18.418}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.267, y: 0, z: 13.267}
      sizes:
      - !Vector3 {x: 0.587, y: 6.334, z: 18.418}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.733, y: 0, z: 13.267}
      sizes:
      - !Vector3 {x: 0.587, y: 6.334, z: 18.418}
      rotations: [135]
  52: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.095, y: 0, z: 19.713}
      rotations: [261.41]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.689, y: 0, z: 19.964}
      sizes:
      - !Vector3 {x: 1.387, y: 1.387, z: 1.387}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.94, y: 0, z: 25.94}
      sizes:
      - !Vector3 {x: 0.753, y: 5.356, z: 16.006}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.06, y: 0, z: 25.94}
      sizes:
      - !Vector3 {x: 0.753, y: 5.356, z: 16.006}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.06, y: 0, z: 14.06}
      sizes:
      - !Vector3 {x: 0.753, y: 5.356, z: 16.006}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.94, y: 0, z: 14.06}
      sizes:
      - !Vector3 {x: 0.753, y: 5.356, z: 16.006}
      rotations: [135]
  53: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.653, y: 0, z: 16.1}
      rotations: [351.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.698, y: 0, z: 24.625}
      sizes:
      - !Vector3 {x: 1.194, y: 1.194, z: 1.194}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.139, y: 0, z: 24.139}
      sizes:
      - !Vector3 {x: 0.248, y: 6.872, z: 11.419}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.861, y: 0, z: 24.139}
      sizes:
      - !Vector3 {x: 0.248, y: 6.872, z: 11.419}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.861, y: 0, z: 15.861}
      sizes:
      - !Vector3 {x: 0.248, y: 6.872, z: 11.419}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.139, y: 0, z: 15.861}
      sizes:
      - !Vector3 {x: 0.248, y: 6.872, z: 11.419}
      rotations: [135]
  54: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.483, y: 0, z: 20.291}
      rotations: [278.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.773, y: 0, z: 19.515}
      sizes:
      - !Vector3 {x: 1.322, y: 1.322, z: 1.322}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.054, y: 0, z: 28.054}
      sizes:
      - !Vector3 {x: 0.534, y: 9.822, z: 22.206}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.946, y: 0, z: 28.054}
      sizes:
      - !Vector3 {x: 0.534, y: 9.822, z: 22.206}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.946, y: 0, z: 11.946}
      sizes:
      - !Vector3 {x: 0.534, y: 9.822, z: 22.206}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.054, y: 0, z: 11.946}
      sizes:
      - !Vector3 {x: 0.534, y: 9.822, z: 22.206}
      rotations: [135]
  55: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.168, y: 0, z: 19.631}
      rotations: [88.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.861, y: 0, z: 20.342}
      sizes:
      - !Vector3 {x: 1.057, y: 1.057, z: 1.057}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.351, y: 0, z: 25.351}
      sizes:
      - !Vector3 {x: 0.301, y: 8.218, z: 14.795}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.649, y: 0, z: 25.351}
      sizes:
      - !Vector3 {x: 0.301, y: 8.218, z: 14.795}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.649, y: 0, z: 14.649}
      sizes:
      - !Vector3 {x: 0.301, y: 8.218, z: 14.795}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.351, y: 0, z: 14.649}
      sizes:
      - !Vector3 {x: 0.301, y: 8.218, z: 14.795}
      rotations: [135]
  56: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.693, y: 0, z: 19.663}
      rotations: [277.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.251, y: 0, z: 19.677}
      sizes:
      - !Vector3 {x: 1.175, y: 1.175, z: 1.175}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.326, y: 0, z: 24.326}
      sizes:
      - !Vector3 {x: 0.427, y: 7.832, z: 11.769}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.674, y: 0, z: 24.326}
      sizes:
      - !Vector3 {x: 0.427, y: 7.832, z: 11.769}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.674, y: 0, z: 15.674}
      sizes:
      - !Vector3 {x: 0.427, y: 7.832, z: 11.769}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.326, y: 0, z: 15.674}
      sizes:
      - !Vector3 {x: 0.427, y: 7.832, z: 11.769}
      rotations: [135]
  57: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.513, y: 0, z: 20.368}
      rotations: [269.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.917, y: 0, z: 19.78}
      sizes:
      - !Vector3 {x: 1.182, y: 1.182, z: 1.182}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.907, y: 0, z: 26.907}
      sizes:
      - !Vector3 {x: 0.396, y: 6.689, z: 19.1}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.093, y: 0, z: 26.907}
      sizes:
      - !Vector3 {x: 0.396, y: 6.689, z: 19.1}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.093, y: 0, z: 13.093}
      sizes:
      - !Vector3 {x: 0.396, y: 6.689, z: 19.1}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.907, y: 0, z: 13.093}
      sizes:
      - !Vector3 {x: 0.396, y: 6.689, z: 19.1}
      rotations: [135]
  58: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.359, y: 0, z: 16.678}
      rotations: [8.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.34, y: 0, z: 23.679}
      sizes:
      - !Vector3 {x: 1.39, y: 1.39, z: 1.39}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.987, y: 0, z: 23.987}
      sizes:
      - !Vector3 {x: 0.649, y: 3.868, z: 10.587}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.013, y: 0, z: 23.987}
      sizes:
      - !Vector3 {x: 0.649, y: 3.868, z: 10.587}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.013, y: 0, z: 16.013}
      sizes:
      - !Vector3 {x: 0.649, y: 3.868, z: 10.587}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.987, y: 0, z: 16.013}
      sizes:
      - !Vector3 {x: 0.649, y: 3.868, z: 10.587}
      rotations: [135]
  59: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.814, y: 0, z: 15.165}
      rotations: [342]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.927, y: 0, z: 23.774}
      sizes:
      - !Vector3 {x: 1.061, y: 1.061, z: 1.061}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.345, y: 0, z: 25.345}
      sizes:
      - !Vector3 {x: 0.307, y: 4.336, z: 14.77}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.655, y: 0, z: 25.345}
      sizes:
      - !Vector3 {x: 0.307, y: 4.336, z: 14.77}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.655, y: 0, z: 14.655}
      sizes:
      - !Vector3 {x: 0.307, y: 4.336, z: 14.77}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.345, y: 0, z: 14.655}
      sizes:
      - !Vector3 {x: 0.307, y: 4.336, z: 14.77}
      rotations: [135]
  60: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.914, y: 0, z: 19.46}
      rotations: [72.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.034, y: 0, z: 19.643}
      sizes:
      - !Vector3 {x: 1.273, y: 1.273, z: 1.273}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.23, y: 0, z: 26.23}
      sizes:
      - !Vector3 {x: 0.639, y: 6.621, z: 16.943}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.77, y: 0, z: 26.23}
      sizes:
      - !Vector3 {x: 0.639, y: 6.621, z: 16.943}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.77, y: 0, z: 13.77}
      sizes:
      - !Vector3 {x: 0.639, y: 6.621, z: 16.943}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.23, y: 0, z: 13.77}
      sizes:
      - !Vector3 {x: 0.639, y: 6.621, z: 16.943}
      rotations: [135]
  61: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.614, y: 0, z: 16.418}
      rotations: [16.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.236, y: 0, z: 24.451}
      sizes:
      - !Vector3 {x: 1.377, y: 1.377, z: 1.377}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.95, y: 0, z: 26.95}
      sizes:
      - !Vector3 {x: 0.417, y: 7.401, z: 19.199}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.05, y: 0, z: 26.95}
      sizes:
      - !Vector3 {x: 0.417, y: 7.401, z: 19.199}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.05, y: 0, z: 13.05}
      sizes:
      - !Vector3 {x: 0.417, y: 7.401, z: 19.199}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.95, y: 0, z: 13.05}
      sizes:
      - !Vector3 {x: 0.417, y: 7.401, z: 19.199}
      rotations: [135]
  62: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.563, y: 0, z: 20.167}
      rotations: [266.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.914, y: 0, z: 19.739}
      sizes:
      - !Vector3 {x: 1.17, y: 1.17, z: 1.17}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.314, y: 0, z: 23.314}
      sizes:
      - !Vector3 {x: 0.678, y: 9.215, z: 8.656}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.686, y: 0, z: 23.314}
      sizes:
      - !Vector3 {x: 0.678, y: 9.215, z: 8.656}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.686, y: 0, z: 16.686}
      sizes:
      - !Vector3 {x: 0.678, y: 9.215, z: 8.656}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.314, y: 0, z: 16.686}
      sizes:
      - !Vector3 {x: 0.678, y: 9.215, z: 8.656}
      rotations: [135]
  63: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.862, y: 0, z: 20.125}
      rotations: [87.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.498, y: 0, z: 19.377}
      sizes:
      - !Vector3 {x: 1.478, y: 1.478, z: 1.478}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.952, y: 0, z: 24.952}
      sizes:
      - !Vector3 {x: 0.942, y: 9.476, z: 13.024}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.048, y: 0, z: 24.952}
      sizes:
      - !Vector3 {x: 0.942, y: 9.476, z: 13.024}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.048, y: 0, z: 15.048}
      sizes:
      - !Vector3 {x: 0.942, y: 9.476, z: 13.024}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.952, y: 0, z: 15.048}
      sizes:
      - !Vector3 {x: 0.942, y: 9.476, z: 13.024}
      rotations: [135]
  64: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.977, y: 0, z: 20.23}
      rotations: [84.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.835, y: 0, z: 19.841}
      sizes:
      - !Vector3 {x: 1.194, y: 1.194, z: 1.194}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.91, y: 0, z: 24.91}
      sizes:
      - !Vector3 {x: 0.513, y: 4.302, z: 13.334}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.09, y: 0, z: 24.91}
      sizes:
      - !Vector3 {x: 0.513, y: 4.302, z: 13.334}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.09, y: 0, z: 15.09}
      sizes:
      - !Vector3 {x: 0.513, y: 4.302, z: 13.334}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.91, y: 0, z: 15.09}
      sizes:
      - !Vector3 {x: 0.513, y: 4.302, z: 13.334}
      rotations: [135]
  65: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.742, y: 0, z: 15.125}
      rotations: [356.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.327, y: 0, z: 23.989}
      sizes:
      - !Vector3 {x: 1.305, y: 1.305, z: 1.305}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.97, y: 0, z: 26.97}
      sizes:
      - !Vector3 {x: 0.587, y: 3.455, z: 19.088}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.03, y: 0, z: 26.97}
      sizes:
      - !Vector3 {x: 0.587, y: 3.455, z: 19.088}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.03, y: 0, z: 13.03}
      sizes:
      - !Vector3 {x: 0.587, y: 3.455, z: 19.088}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.97, y: 0, z: 13.03}
      sizes:
      - !Vector3 {x: 0.587, y: 3.455, z: 19.088}
      rotations: [135]
  66: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.393, y: 0, z: 24.404}
      rotations: [191.42]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.051, y: 0, z: 16.191}
      sizes:
      - !Vector3 {x: 1.268, y: 1.268, z: 1.268}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.695, y: 0, z: 28.695}
      sizes:
      - !Vector3 {x: 0.266, y: 5.56, z: 24.286}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.305, y: 0, z: 28.695}
      sizes:
      - !Vector3 {x: 0.266, y: 5.56, z: 24.286}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.305, y: 0, z: 11.305}
      sizes:
      - !Vector3 {x: 0.266, y: 5.56, z: 24.286}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.695, y: 0, z: 11.305}
      sizes:
      - !Vector3 {x: 0.266, y: 5.56, z: 24.286}
      rotations: [135]
  67: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.678, y: 0, z: 15.7}
      rotations: [0.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.582, y: 0, z: 24.651}
      sizes:
      - !Vector3 {x: 1.32, y: 1.32, z: 1.32}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.656, y: 0, z: 27.656}
      sizes:
      - !Vector3 {x: 0.53, y: 4.575, z: 21.086}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.344, y: 0, z: 27.656}
      sizes:
      - !Vector3 {x: 0.53, y: 4.575, z: 21.086}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.344, y: 0, z: 12.344}
      sizes:
      - !Vector3 {x: 0.53, y: 4.575, z: 21.086}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.656, y: 0, z: 12.344}
      sizes:
      - !Vector3 {x: 0.53, y: 4.575, z: 21.086}
      rotations: [135]
  68: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.466, y: 0, z: 15.066}
      rotations: [356.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.707, y: 0, z: 24.806}
      sizes:
      - !Vector3 {x: 1.096, y: 1.096, z: 1.096}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.143, y: 0, z: 25.143}
      sizes:
      - !Vector3 {x: 0.797, y: 2.311, z: 13.71}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.857, y: 0, z: 25.143}
      sizes:
      - !Vector3 {x: 0.797, y: 2.311, z: 13.71}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.857, y: 0, z: 14.857}
      sizes:
      - !Vector3 {x: 0.797, y: 2.311, z: 13.71}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.143, y: 0, z: 14.857}
      sizes:
      - !Vector3 {x: 0.797, y: 2.311, z: 13.71}
      rotations: [135]
  69: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.041, y: 0, z: 15.643}
      rotations: [13.72]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.892, y: 0, z: 24.973}
      sizes:
      - !Vector3 {x: 1.22, y: 1.22, z: 1.22}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.839, y: 0, z: 27.839}
      sizes:
      - !Vector3 {x: 0.818, y: 3.403, z: 21.315}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.161, y: 0, z: 27.839}
      sizes:
      - !Vector3 {x: 0.818, y: 3.403, z: 21.315}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.161, y: 0, z: 12.161}
      sizes:
      - !Vector3 {x: 0.818, y: 3.403, z: 21.315}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.839, y: 0, z: 12.161}
      sizes:
      - !Vector3 {x: 0.818, y: 3.403, z: 21.315}
      rotations: [135]
  70: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.656, y: 0, z: 24.037}
      rotations: [181.54]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.61, y: 0, z: 15.07}
      sizes:
      - !Vector3 {x: 1.366, y: 1.366, z: 1.366}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.847, y: 0, z: 28.847}
      sizes:
      - !Vector3 {x: 0.933, y: 4.911, z: 24.051}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.153, y: 0, z: 28.847}
      sizes:
      - !Vector3 {x: 0.933, y: 4.911, z: 24.051}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.153, y: 0, z: 11.153}
      sizes:
      - !Vector3 {x: 0.933, y: 4.911, z: 24.051}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.847, y: 0, z: 11.153}
      sizes:
      - !Vector3 {x: 0.933, y: 4.911, z: 24.051}
      rotations: [135]
  71: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.598, y: 0, z: 24.315}
      rotations: [180.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.548, y: 0, z: 16.274}
      sizes:
      - !Vector3 {x: 1.105, y: 1.105, z: 1.105}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.613, y: 0, z: 24.613}
      sizes:
      - !Vector3 {x: 0.565, y: 8.291, z: 12.442}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.387, y: 0, z: 24.613}
      sizes:
      - !Vector3 {x: 0.565, y: 8.291, z: 12.442}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.387, y: 0, z: 15.387}
      sizes:
      - !Vector3 {x: 0.565, y: 8.291, z: 12.442}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.613, y: 0, z: 15.387}
      sizes:
      - !Vector3 {x: 0.565, y: 8.291, z: 12.442}
      rotations: [135]
  72: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.806, y: 0, z: 20.472}
      rotations: [72.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.667, y: 0, z: 20.214}
      sizes:
      - !Vector3 {x: 1.412, y: 1.412, z: 1.412}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.764, y: 0, z: 22.764}
      sizes:
      - !Vector3 {x: 0.227, y: 8.156, z: 7.551}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.236, y: 0, z: 22.764}
      sizes:
      - !Vector3 {x: 0.227, y: 8.156, z: 7.551}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.236, y: 0, z: 17.236}
      sizes:
      - !Vector3 {x: 0.227, y: 8.156, z: 7.551}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.764, y: 0, z: 17.236}
      sizes:
      - !Vector3 {x: 0.227, y: 8.156, z: 7.551}
      rotations: [135]
  73: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.138, y: 0, z: 19.144}
      rotations: [78.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.026, y: 0, z: 19.637}
      sizes:
      - !Vector3 {x: 1.153, y: 1.153, z: 1.153}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.311, y: 0, z: 24.311}
      sizes:
      - !Vector3 {x: 0.619, y: 3.671, z: 11.534}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.689, y: 0, z: 24.311}
      sizes:
      - !Vector3 {x: 0.619, y: 3.671, z: 11.534}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.689, y: 0, z: 15.689}
      sizes:
      - !Vector3 {x: 0.619, y: 3.671, z: 11.534}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.311, y: 0, z: 15.689}
      sizes:
      - !Vector3 {x: 0.619, y: 3.671, z: 11.534}
      rotations: [135]
  74: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.524, y: 0, z: 19.932}
      rotations: [100.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.117, y: 0, z: 19.918}
      sizes:
      - !Vector3 {x: 1.486, y: 1.486, z: 1.486}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.764, y: 0, z: 28.764}
      sizes:
      - !Vector3 {x: 0.767, y: 8.805, z: 23.982}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.236, y: 0, z: 28.764}
      sizes:
      - !Vector3 {x: 0.767, y: 8.805, z: 23.982}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.236, y: 0, z: 11.236}
      sizes:
      - !Vector3 {x: 0.767, y: 8.805, z: 23.982}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.764, y: 0, z: 11.236}
      sizes:
      - !Vector3 {x: 0.767, y: 8.805, z: 23.982}
      rotations: [135]
  75: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.667, y: 0, z: 19.261}
      rotations: [264.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.659, y: 0, z: 20.58}
      sizes:
      - !Vector3 {x: 1.331, y: 1.331, z: 1.331}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.079, y: 0, z: 24.079}
      sizes:
      - !Vector3 {x: 0.53, y: 2.539, z: 10.967}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.921, y: 0, z: 24.079}
      sizes:
      - !Vector3 {x: 0.53, y: 2.539, z: 10.967}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.921, y: 0, z: 15.921}
      sizes:
      - !Vector3 {x: 0.53, y: 2.539, z: 10.967}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.079, y: 0, z: 15.921}
      sizes:
      - !Vector3 {x: 0.53, y: 2.539, z: 10.967}
      rotations: [135]
  76: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.3, y: 0, z: 15.966}
      rotations: [348.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.916, y: 0, z: 24.193}
      sizes:
      - !Vector3 {x: 1.227, y: 1.227, z: 1.227}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.319, y: 0, z: 26.319}
      sizes:
      - !Vector3 {x: 0.909, y: 3.382, z: 16.925}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.681, y: 0, z: 26.319}
      sizes:
      - !Vector3 {x: 0.909, y: 3.382, z: 16.925}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.681, y: 0, z: 13.681}
      sizes:
      - !Vector3 {x: 0.909, y: 3.382, z: 16.925}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.319, y: 0, z: 13.681}
      sizes:
      - !Vector3 {x: 0.909, y: 3.382, z: 16.925}
      rotations: [135]
  77: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.607, y: 0, z: 19.794}
      rotations: [68.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.19, y: 0, z: 20.334}
      sizes:
      - !Vector3 {x: 1.115, y: 1.115, z: 1.115}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.092, y: 0, z: 27.092}
      sizes:
      - !Vector3 {x: 0.833, y: 5.463, z: 19.186}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.908, y: 0, z: 27.092}
      sizes:
      - !Vector3 {x: 0.833, y: 5.463, z: 19.186}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.908, y: 0, z: 12.908}
      sizes:
      - !Vector3 {x: 0.833, y: 5.463, z: 19.186}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.092, y: 0, z: 12.908}
      sizes:
      - !Vector3 {x: 0.833, y: 5.463, z: 19.186}
      rotations: [135]
  78: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.881, y: 0, z: 20.123}
      rotations: [81.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.532, y: 0, z: 20.206}
      sizes:
      - !Vector3 {x: 1.226, y: 1.226, z: 1.226}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.579, y: 0, z: 24.579}
      sizes:
      - !Vector3 {x: 0.998, y: 9.936, z: 11.914}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.421, y: 0, z: 24.579}
      sizes:
      - !Vector3 {x: 0.998, y: 9.936, z: 11.914}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.421, y: 0, z: 15.421}
      sizes:
      - !Vector3 {x: 0.998, y: 9.936, z: 11.914}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.579, y: 0, z: 15.421}
      sizes:
      - !Vector3 {x: 0.998, y: 9.936, z: 11.914}
      rotations: [135]
  79: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.755, y: 0, z: 19.547}
      rotations: [251.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.307, y: 0, z: 19.736}
      sizes:
      - !Vector3 {x: 1.482, y: 1.482, z: 1.482}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.067, y: 0, z: 23.067}
      sizes:
      - !Vector3 {x: 0.643, y: 2.454, z: 7.992}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.933, y: 0, z: 23.067}
      sizes:
      - !Vector3 {x: 0.643, y: 2.454, z: 7.992}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.933, y: 0, z: 16.933}
      sizes:
      - !Vector3 {x: 0.643, y: 2.454, z: 7.992}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.067, y: 0, z: 16.933}
      sizes:
      - !Vector3 {x: 0.643, y: 2.454, z: 7.992}
      rotations: [135]
  80: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.351, y: 0, z: 19.572}
      rotations: [78.05]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.482, y: 0, z: 20.003}
      sizes:
      - !Vector3 {x: 1.201, y: 1.201, z: 1.201}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.247, y: 0, z: 23.247}
      sizes:
      - !Vector3 {x: 0.716, y: 2.197, z: 8.428}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.753, y: 0, z: 23.247}
      sizes:
      - !Vector3 {x: 0.716, y: 2.197, z: 8.428}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.753, y: 0, z: 16.753}
      sizes:
      - !Vector3 {x: 0.716, y: 2.197, z: 8.428}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.247, y: 0, z: 16.753}
      sizes:
      - !Vector3 {x: 0.716, y: 2.197, z: 8.428}
      rotations: [135]
  81: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.511, y: 0, z: 15.79}
      rotations: [4.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.409, y: 0, z: 23.564}
      sizes:
      - !Vector3 {x: 1.375, y: 1.375, z: 1.375}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.869, y: 0, z: 27.869}
      sizes:
      - !Vector3 {x: 0.312, y: 3.096, z: 21.905}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.131, y: 0, z: 27.869}
      sizes:
      - !Vector3 {x: 0.312, y: 3.096, z: 21.905}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.131, y: 0, z: 12.131}
      sizes:
      - !Vector3 {x: 0.312, y: 3.096, z: 21.905}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.869, y: 0, z: 12.131}
      sizes:
      - !Vector3 {x: 0.312, y: 3.096, z: 21.905}
      rotations: [135]
  82: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.762, y: 0, z: 23.578}
      rotations: [172.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.137, y: 0, z: 16.52}
      sizes:
      - !Vector3 {x: 1.359, y: 1.359, z: 1.359}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.636, y: 0, z: 23.636}
      sizes:
      - !Vector3 {x: 0.544, y: 4.414, z: 9.702}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.364, y: 0, z: 23.636}
      sizes:
      - !Vector3 {x: 0.544, y: 4.414, z: 9.702}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.364, y: 0, z: 16.364}
      sizes:
      - !Vector3 {x: 0.544, y: 4.414, z: 9.702}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.636, y: 0, z: 16.364}
      sizes:
      - !Vector3 {x: 0.544, y: 4.414, z: 9.702}
      rotations: [135]
  83: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.804, y: 0, z: 15.703}
      rotations: [7.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.119, y: 0, z: 23.056}
      sizes:
      - !Vector3 {x: 1.051, y: 1.051, z: 1.051}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.056, y: 0, z: 25.056}
      sizes:
      - !Vector3 {x: 0.949, y: 4.549, z: 13.312}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.944, y: 0, z: 25.056}
      sizes:
      - !Vector3 {x: 0.949, y: 4.549, z: 13.312}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.944, y: 0, z: 14.944}
      sizes:
      - !Vector3 {x: 0.949, y: 4.549, z: 13.312}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.056, y: 0, z: 14.944}
      sizes:
      - !Vector3 {x: 0.949, y: 4.549, z: 13.312}
      rotations: [135]
  84: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.45, y: 0, z: 19.379}
      rotations: [256.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.314, y: 0, z: 19.236}
      sizes:
      - !Vector3 {x: 1.116, y: 1.116, z: 1.116}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.345, y: 0, z: 27.345}
      sizes:
      - !Vector3 {x: 0.508, y: 2.587, z: 20.226}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.655, y: 0, z: 27.345}
      sizes:
      - !Vector3 {x: 0.508, y: 2.587, z: 20.226}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.655, y: 0, z: 12.655}
      sizes:
      - !Vector3 {x: 0.508, y: 2.587, z: 20.226}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.345, y: 0, z: 12.655}
      sizes:
      - !Vector3 {x: 0.508, y: 2.587, z: 20.226}
      rotations: [135]
  85: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.521, y: 0, z: 24.058}
      rotations: [171.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.98, y: 0, z: 16.997}
      sizes:
      - !Vector3 {x: 1.253, y: 1.253, z: 1.253}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.373, y: 0, z: 23.373}
      sizes:
      - !Vector3 {x: 0.75, y: 3.934, z: 8.751}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.627, y: 0, z: 23.373}
      sizes:
      - !Vector3 {x: 0.75, y: 3.934, z: 8.751}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.627, y: 0, z: 16.627}
      sizes:
      - !Vector3 {x: 0.75, y: 3.934, z: 8.751}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.373, y: 0, z: 16.627}
      sizes:
      - !Vector3 {x: 0.75, y: 3.934, z: 8.751}
      rotations: [135]
  86: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.877, y: 0, z: 24.729}
      rotations: [162.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.937, y: 0, z: 15.122}
      sizes:
      - !Vector3 {x: 1.258, y: 1.258, z: 1.258}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.875, y: 0, z: 23.875}
      sizes:
      - !Vector3 {x: 0.63, y: 7.041, z: 10.29}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.125, y: 0, z: 23.875}
      sizes:
      - !Vector3 {x: 0.63, y: 7.041, z: 10.29}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.125, y: 0, z: 16.125}
      sizes:
      - !Vector3 {x: 0.63, y: 7.041, z: 10.29}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.875, y: 0, z: 16.125}
      sizes:
      - !Vector3 {x: 0.63, y: 7.041, z: 10.29}
      rotations: [135]
  87: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.814, y: 0, z: 15.445}
      rotations: [346.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.867, y: 0, z: 24.703}
      sizes:
      - !Vector3 {x: 1.009, y: 1.009, z: 1.009}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.637, y: 0, z: 25.637}
      sizes:
      - !Vector3 {x: 0.614, y: 2.572, z: 15.289}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.363, y: 0, z: 25.637}
      sizes:
      - !Vector3 {x: 0.614, y: 2.572, z: 15.289}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.363, y: 0, z: 14.363}
      sizes:
      - !Vector3 {x: 0.614, y: 2.572, z: 15.289}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.637, y: 0, z: 14.363}
      sizes:
      - !Vector3 {x: 0.614, y: 2.572, z: 15.289}
      rotations: [135]
  88: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.136, y: 0, z: 20.438}
      rotations: [284.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.303, y: 0, z: 20.798}
      sizes:
      - !Vector3 {x: 1.487, y: 1.487, z: 1.487}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.48, y: 0, z: 24.48}
      sizes:
      - !Vector3 {x: 0.509, y: 2.206, z: 12.123}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.52, y: 0, z: 24.48}
      sizes:
      - !Vector3 {x: 0.509, y: 2.206, z: 12.123}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.52, y: 0, z: 15.52}
      sizes:
      - !Vector3 {x: 0.509, y: 2.206, z: 12.123}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.48, y: 0, z: 15.52}
      sizes:
      - !Vector3 {x: 0.509, y: 2.206, z: 12.123}
      rotations: [135]
  89: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.081, y: 0, z: 19.606}
      rotations: [288.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.19, y: 0, z: 19.716}
      sizes:
      - !Vector3 {x: 1.041, y: 1.041, z: 1.041}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.903, y: 0, z: 25.903}
      sizes:
      - !Vector3 {x: 0.885, y: 6.883, z: 15.773}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.097, y: 0, z: 25.903}
      sizes:
      - !Vector3 {x: 0.885, y: 6.883, z: 15.773}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.097, y: 0, z: 14.097}
      sizes:
      - !Vector3 {x: 0.885, y: 6.883, z: 15.773}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.903, y: 0, z: 14.097}
      sizes:
      - !Vector3 {x: 0.885, y: 6.883, z: 15.773}
      rotations: [135]
  90: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.959, y: 0, z: 19.68}
      rotations: [96.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.864, y: 0, z: 20.759}
      sizes:
      - !Vector3 {x: 1.373, y: 1.373, z: 1.373}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.804, y: 0, z: 28.804}
      sizes:
      - !Vector3 {x: 0.804, y: 4.087, z: 24.057}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.196, y: 0, z: 28.804}
      sizes:
      - !Vector3 {x: 0.804, y: 4.087, z: 24.057}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.196, y: 0, z: 11.196}
      sizes:
      - !Vector3 {x: 0.804, y: 4.087, z: 24.057}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.804, y: 0, z: 11.196}
      sizes:
      - !Vector3 {x: 0.804, y: 4.087, z: 24.057}
      rotations: [135]
  91: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.002, y: 0, z: 16.863}
      rotations: [10.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.423, y: 0, z: 23.241}
      sizes:
      - !Vector3 {x: 1.226, y: 1.226, z: 1.226}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.163, y: 0, z: 24.163}
      sizes:
      - !Vector3 {x: 0.888, y: 7.307, z: 10.846}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.837, y: 0, z: 24.163}
      sizes:
      - !Vector3 {x: 0.888, y: 7.307, z: 10.846}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.837, y: 0, z: 15.837}
      sizes:
      - !Vector3 {x: 0.888, y: 7.307, z: 10.846}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.163, y: 0, z: 15.837}
      sizes:
      - !Vector3 {x: 0.888, y: 7.307, z: 10.846}
      rotations: [135]
  92: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.378, y: 0, z: 20.507}
      rotations: [101.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.765, y: 0, z: 19.904}
      sizes:
      - !Vector3 {x: 1.294, y: 1.294, z: 1.294}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.869, y: 0, z: 28.869}
      sizes:
      - !Vector3 {x: 0.696, y: 6.366, z: 24.35}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.131, y: 0, z: 28.869}
      sizes:
      - !Vector3 {x: 0.696, y: 6.366, z: 24.35}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.131, y: 0, z: 11.131}
      sizes:
      - !Vector3 {x: 0.696, y: 6.366, z: 24.35}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.869, y: 0, z: 11.131}
      sizes:
      - !Vector3 {x: 0.696, y: 6.366, z: 24.35}
      rotations: [135]
  93: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.506, y: 0, z: 15.518}
      rotations: [339.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.913, y: 0, z: 23.964}
      sizes:
      - !Vector3 {x: 1.064, y: 1.064, z: 1.064}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.111, y: 0, z: 25.111}
      sizes:
      - !Vector3 {x: 0.936, y: 4.071, z: 13.481}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.889, y: 0, z: 25.111}
      sizes:
      - !Vector3 {x: 0.936, y: 4.071, z: 13.481}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.889, y: 0, z: 14.889}
      sizes:
      - !Vector3 {x: 0.936, y: 4.071, z: 13.481}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.111, y: 0, z: 14.889}
      sizes:
      - !Vector3 {x: 0.936, y: 4.071, z: 13.481}
      rotations: [135]
  94: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.367, y: 0, z: 23.431}
      rotations: [163.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.153, y: 0, z: 15.521}
      sizes:
      - !Vector3 {x: 1.146, y: 1.146, z: 1.146}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.925, y: 0, z: 26.925}
      sizes:
      - !Vector3 {x: 0.379, y: 7.431, z: 19.169}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.075, y: 0, z: 26.925}
      sizes:
      - !Vector3 {x: 0.379, y: 7.431, z: 19.169}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.075, y: 0, z: 13.075}
      sizes:
      - !Vector3 {x: 0.379, y: 7.431, z: 19.169}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.925, y: 0, z: 13.075}
      sizes:
      - !Vector3 {x: 0.379, y: 7.431, z: 19.169}
      rotations: [135]
  95: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.495, y: 0, z: 16.913}
      rotations: [13.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.974, y: 0, z: 23.6}
      sizes:
      - !Vector3 {x: 1.478, y: 1.478, z: 1.478}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.933, y: 0, z: 27.933}
      sizes:
      - !Vector3 {x: 0.377, y: 2.595, z: 22.02}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.067, y: 0, z: 27.933}
      sizes:
      - !Vector3 {x: 0.377, y: 2.595, z: 22.02}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.067, y: 0, z: 12.067}
      sizes:
      - !Vector3 {x: 0.377, y: 2.595, z: 22.02}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.933, y: 0, z: 12.067}
      sizes:
      - !Vector3 {x: 0.377, y: 2.595, z: 22.02}
      rotations: [135]
  96: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.029, y: 0, z: 16.615}
      rotations: [6.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.774, y: 0, z: 23.984}
      sizes:
      - !Vector3 {x: 1.016, y: 1.016, z: 1.016}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.907, y: 0, z: 28.907}
      sizes:
      - !Vector3 {x: 0.758, y: 8.74, z: 24.394}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.093, y: 0, z: 28.907}
      sizes:
      - !Vector3 {x: 0.758, y: 8.74, z: 24.394}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.093, y: 0, z: 11.093}
      sizes:
      - !Vector3 {x: 0.758, y: 8.74, z: 24.394}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.907, y: 0, z: 11.093}
      sizes:
      - !Vector3 {x: 0.758, y: 8.74, z: 24.394}
      rotations: [135]
  97: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.222, y: 0, z: 15.283}
      rotations: [349.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.632, y: 0, z: 23.778}
      sizes:
      - !Vector3 {x: 1.245, y: 1.245, z: 1.245}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.291, y: 0, z: 27.291}
      sizes:
      - !Vector3 {x: 0.94, y: 4.297, z: 19.644}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.709, y: 0, z: 27.291}
      sizes:
      - !Vector3 {x: 0.94, y: 4.297, z: 19.644}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.709, y: 0, z: 12.709}
      sizes:
      - !Vector3 {x: 0.94, y: 4.297, z: 19.644}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.291, y: 0, z: 12.709}
      sizes:
      - !Vector3 {x: 0.94, y: 4.297, z: 19.644}
      rotations: [135]
  98: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.236, y: 0, z: 16.055}
      rotations: [349.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.886, y: 0, z: 24.758}
      sizes:
      - !Vector3 {x: 1.226, y: 1.226, z: 1.226}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.597, y: 0, z: 26.597}
      sizes:
      - !Vector3 {x: 0.27, y: 3.472, z: 18.349}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.403, y: 0, z: 26.597}
      sizes:
      - !Vector3 {x: 0.27, y: 3.472, z: 18.349}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.403, y: 0, z: 13.403}
      sizes:
      - !Vector3 {x: 0.27, y: 3.472, z: 18.349}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.597, y: 0, z: 13.403}
      sizes:
      - !Vector3 {x: 0.27, y: 3.472, z: 18.349}
      rotations: [135]
  99: !Arena
    t: 500
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.639, y: 0, z: 20.177}
      rotations: [252.38]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.941, y: 0, z: 19.681}
      sizes:
      - !Vector3 {x: 1.376, y: 1.376, z: 1.376}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.691, y: 0, z: 23.691}
      sizes:
      - !Vector3 {x: 0.628, y: 5.361, z: 9.772}
      rotations: [45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.309, y: 0, z: 23.691}
      sizes:
      - !Vector3 {x: 0.628, y: 5.361, z: 9.772}
      rotations: [315]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.309, y: 0, z: 16.309}
      sizes:
      - !Vector3 {x: 0.628, y: 5.361, z: 9.772}
      rotations: [225]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.691, y: 0, z: 16.309}
      sizes:
      - !Vector3 {x: 0.628, y: 5.361, z: 9.772}
      rotations: [135]
