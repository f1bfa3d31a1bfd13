!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.88, y: 0, z: 29.135}
      rotations: [207.02]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 14.91, y: 0, z: 20.841}
      sizes:
      - !Vector3 {x: 4.122, y: 4.854, z: 8.215}
      rotations: [322.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.91, y: 0, z: 20.841}
      sizes:
      - !Vector3 {x: 0.982, y: 0.982, z: 0.982}
      rotations: [0]
  1: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.49, y: 0, z: 16.948}
      rotations: [3.23]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.891, y: 0, z: 24.071}
      sizes:
      - !Vector3 {x: 5.177, y: 5.171, z: 8.577}
      rotations: [118.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.891, y: 0, z: 24.071}
      sizes:
      - !Vector3 {x: 0.866, y: 0.866, z: 0.866}
      rotations: [0]
  2: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.315, y: 0, z: 32.53}
      rotations: [225.11]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 17.813, y: 0, z: 25.839}
      sizes:
      - !Vector3 {x: 5.107, y: 5.167, z: 8.496}
      rotations: [327.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.813, y: 0, z: 25.839}
      sizes:
      - !Vector3 {x: 1.172, y: 1.172, z: 1.172}
      rotations: [0]
  3: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.041, y: 0, z: 10.022}
      rotations: [354.53]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 18.975, y: 0, z: 18.776}
      sizes:
      - !Vector3 {x: 5.782, y: 5.885, z: 7.188}
      rotations: [229.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.975, y: 0, z: 18.776}
      sizes:
      - !Vector3 {x: 0.875, y: 0.875, z: 0.875}
      rotations: [0]
  4: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.136, y: 0, z: 25.622}
      rotations: [151.04]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.586, y: 0, z: 16.493}
      sizes:
      - !Vector3 {x: 5.061, y: 5.096, z: 8.11}
      rotations: [32.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.586, y: 0, z: 16.493}
      sizes:
      - !Vector3 {x: 1.061, y: 1.061, z: 1.061}
      rotations: [0]
  5: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.111, y: 0, z: 7.857}
      rotations: [23.28]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 21.613, y: 0, z: 18.97}
      sizes:
      - !Vector3 {x: 4.183, y: 5.586, z: 7.252}
      rotations: [254.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.613, y: 0, z: 18.97}
      sizes:
      - !Vector3 {x: 1.193, y: 1.193, z: 1.193}
      rotations: [0]
  6: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.976, y: 0, z: 21.196}
      rotations: [102.26]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 20.79, y: 0, z: 20.131}
      sizes:
      - !Vector3 {x: 4.754, y: 4.03, z: 7.837}
      rotations: [212.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.79, y: 0, z: 20.131}
      sizes:
      - !Vector3 {x: 0.868, y: 0.868, z: 0.868}
      rotations: [0]
  7: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.268, y: 0, z: 25.165}
      rotations: [171.56]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 21.422, y: 0, z: 15.893}
      sizes:
      - !Vector3 {x: 4.998, y: 5.751, z: 7.528}
      rotations: [298.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.422, y: 0, z: 15.893}
      sizes:
      - !Vector3 {x: 1.054, y: 1.054, z: 1.054}
      rotations: [0]
  8: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.927, y: 0, z: 30.729}
      rotations: [227.6]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.439, y: 0, z: 25.356}
      sizes:
      - !Vector3 {x: 4.736, y: 5.155, z: 9.918}
      rotations: [146.68]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.439, y: 0, z: 25.356}
      sizes:
      - !Vector3 {x: 1.175, y: 1.175, z: 1.175}
      rotations: [0]
  9: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.131, y: 0, z: 27.574}
      rotations: [133.9]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 25.675, y: 0, z: 19.549}
      sizes:
      - !Vector3 {x: 4.752, y: 5.948, z: 8.402}
      rotations: [245.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.675, y: 0, z: 19.549}
      sizes:
      - !Vector3 {x: 0.986, y: 0.986, z: 0.986}
      rotations: [0]
  10: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.577, y: 0, z: 18.362}
      rotations: [236.71]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.953, y: 0, z: 14.519}
      sizes:
      - !Vector3 {x: 5.75, y: 4.919, z: 9.726}
      rotations: [136.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.953, y: 0, z: 14.519}
      sizes:
      - !Vector3 {x: 1.153, y: 1.153, z: 1.153}
      rotations: [0]
  11: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.854, y: 0, z: 13.999}
      rotations: [334.98]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 23.639, y: 0, z: 19.877}
      sizes:
      - !Vector3 {x: 5.126, y: 5.177, z: 7.83}
      rotations: [80.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.639, y: 0, z: 19.877}
      sizes:
      - !Vector3 {x: 0.842, y: 0.842, z: 0.842}
      rotations: [0]
  12: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.49, y: 0, z: 19.986}
      rotations: [55]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.914, y: 0, z: 25.749}
      sizes:
      - !Vector3 {x: 4.092, y: 5.718, z: 8.757}
      rotations: [165.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.914, y: 0, z: 25.749}
      sizes:
      - !Vector3 {x: 1.038, y: 1.038, z: 1.038}
      rotations: [0]
  13: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.465, y: 0, z: 19.703}
      rotations: [283.42]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.385, y: 0, z: 23.895}
      sizes:
      - !Vector3 {x: 5.585, y: 4.609, z: 9.437}
      rotations: [193.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.385, y: 0, z: 23.895}
      sizes:
      - !Vector3 {x: 1.198, y: 1.198, z: 1.198}
      rotations: [0]
  14: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.121, y: 0, z: 20.598}
      rotations: [75.52]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 23.899, y: 0, z: 20.556}
      sizes:
      - !Vector3 {x: 5.191, y: 4.633, z: 9.466}
      rotations: [353.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.899, y: 0, z: 20.556}
      sizes:
      - !Vector3 {x: 0.996, y: 0.996, z: 0.996}
      rotations: [0]
  15: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.358, y: 0, z: 19.397}
      rotations: [102.88]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.149, y: 0, z: 15.314}
      sizes:
      - !Vector3 {x: 4.046, y: 5.035, z: 9.702}
      rotations: [24.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.149, y: 0, z: 15.314}
      sizes:
      - !Vector3 {x: 0.956, y: 0.956, z: 0.956}
      rotations: [0]
  16: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.515, y: 0, z: 33.488}
      rotations: [200.63]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.832, y: 0, z: 22.898}
      sizes:
      - !Vector3 {x: 4.921, y: 5.211, z: 7.121}
      rotations: [79.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.832, y: 0, z: 22.898}
      sizes:
      - !Vector3 {x: 1.058, y: 1.058, z: 1.058}
      rotations: [0]
  17: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.496, y: 0, z: 8.207}
      rotations: [17.41]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.107, y: 0, z: 17.97}
      sizes:
      - !Vector3 {x: 4.721, y: 4.68, z: 7.285}
      rotations: [241.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.107, y: 0, z: 17.97}
      sizes:
      - !Vector3 {x: 1.108, y: 1.108, z: 1.108}
      rotations: [0]
  18: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.893, y: 0, z: 29.881}
      rotations: [184.66]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 25.469, y: 0, z: 19.187}
      sizes:
      - !Vector3 {x: 4.41, y: 4.055, z: 8.606}
      rotations: [283.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.469, y: 0, z: 19.187}
      sizes:
      - !Vector3 {x: 1.119, y: 1.119, z: 1.119}
      rotations: [0]
  19: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.672, y: 0, z: 6.539}
      rotations: [327.04]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 22.738, y: 0, z: 16.995}
      sizes:
      - !Vector3 {x: 4.486, y: 4.716, z: 8.354}
      rotations: [229.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.738, y: 0, z: 16.995}
      sizes:
      - !Vector3 {x: 0.825, y: 0.825, z: 0.825}
      rotations: [0]
  20: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.327, y: 0, z: 31.928}
      rotations: [140.54]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 20.267, y: 0, z: 25.998}
      sizes:
      - !Vector3 {x: 4.543, y: 4.578, z: 7.691}
      rotations: [17.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.267, y: 0, z: 25.998}
      sizes:
      - !Vector3 {x: 1.012, y: 1.012, z: 1.012}
      rotations: [0]
  21: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.051, y: 0, z: 9.69}
      rotations: [24.14]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.611, y: 0, z: 20.327}
      sizes:
      - !Vector3 {x: 4.968, y: 4.991, z: 7.442}
      rotations: [143.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.611, y: 0, z: 20.327}
      sizes:
      - !Vector3 {x: 1.172, y: 1.172, z: 1.172}
      rotations: [0]
  22: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.949, y: 0, z: 15.106}
      rotations: [30.71]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.981, y: 0, z: 24.028}
      sizes:
      - !Vector3 {x: 4.008, y: 4.183, z: 9.984}
      rotations: [114.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.981, y: 0, z: 24.028}
      sizes:
      - !Vector3 {x: 0.98, y: 0.98, z: 0.98}
      rotations: [0]
  23: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.122, y: 0, z: 33.585}
      rotations: [134]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.697, y: 0, z: 24.964}
      sizes:
      - !Vector3 {x: 5.253, y: 4.123, z: 8.256}
      rotations: [258.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.697, y: 0, z: 24.964}
      sizes:
      - !Vector3 {x: 1.13, y: 1.13, z: 1.13}
      rotations: [0]
  24: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.376, y: 0, z: 14.82}
      rotations: [40.87]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.526, y: 0, z: 19.333}
      sizes:
      - !Vector3 {x: 4.66, y: 5.223, z: 7.811}
      rotations: [158.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.526, y: 0, z: 19.333}
      sizes:
      - !Vector3 {x: 0.905, y: 0.905, z: 0.905}
      rotations: [0]
  25: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.999, y: 0, z: 14.852}
      rotations: [305.78]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 17.368, y: 0, z: 19.318}
      sizes:
      - !Vector3 {x: 5.686, y: 4.468, z: 9.981}
      rotations: [204.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.368, y: 0, z: 19.318}
      sizes:
      - !Vector3 {x: 1.153, y: 1.153, z: 1.153}
      rotations: [0]
  26: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.821, y: 0, z: 17.278}
      rotations: [269.27]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.07, y: 0, z: 16.338}
      sizes:
      - !Vector3 {x: 5.53, y: 4.986, z: 9.828}
      rotations: [355.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.07, y: 0, z: 16.338}
      sizes:
      - !Vector3 {x: 1.081, y: 1.081, z: 1.081}
      rotations: [0]
  27: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.701, y: 0, z: 22.65}
      rotations: [135.82]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 22.962, y: 0, z: 16.679}
      sizes:
      - !Vector3 {x: 5.093, y: 5.602, z: 9.166}
      rotations: [38.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.962, y: 0, z: 16.679}
      sizes:
      - !Vector3 {x: 0.976, y: 0.976, z: 0.976}
      rotations: [0]
  28: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.766, y: 0, z: 24.535}
      rotations: [271.94]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 21.942, y: 0, z: 25.127}
      sizes:
      - !Vector3 {x: 5.973, y: 4.792, z: 8.707}
      rotations: [168.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.942, y: 0, z: 25.127}
      sizes:
      - !Vector3 {x: 1.011, y: 1.011, z: 1.011}
      rotations: [0]
  29: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.328, y: 0, z: 23.334}
      rotations: [153.4]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 17.956, y: 0, z: 14.109}
      sizes:
      - !Vector3 {x: 5.701, y: 5.673, z: 8.779}
      rotations: [59.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.956, y: 0, z: 14.109}
      sizes:
      - !Vector3 {x: 1.179, y: 1.179, z: 1.179}
      rotations: [0]
  30: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.406, y: 0, z: 19.45}
      rotations: [282.44]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 18.53, y: 0, z: 19.535}
      sizes:
      - !Vector3 {x: 4.477, y: 4.272, z: 9.018}
      rotations: [168.93]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.53, y: 0, z: 19.535}
      sizes:
      - !Vector3 {x: 0.875, y: 0.875, z: 0.875}
      rotations: [0]
  31: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.704, y: 0, z: 24.89}
      rotations: [216.46]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.609, y: 0, z: 17.689}
      sizes:
      - !Vector3 {x: 5.714, y: 4.56, z: 9.781}
      rotations: [116.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.609, y: 0, z: 17.689}
      sizes:
      - !Vector3 {x: 0.928, y: 0.928, z: 0.928}
      rotations: [0]
  32: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.17, y: 0, z: 14.761}
      rotations: [327.9]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 18.215, y: 0, z: 20.671}
      sizes:
      - !Vector3 {x: 4.237, y: 5.197, z: 7.822}
      rotations: [217.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.215, y: 0, z: 20.671}
      sizes:
      - !Vector3 {x: 0.813, y: 0.813, z: 0.813}
      rotations: [0]
  33: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.204, y: 0, z: 19.514}
      rotations: [155.43]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 20.321, y: 0, z: 14.019}
      sizes:
      - !Vector3 {x: 5.554, y: 5.038, z: 9.815}
      rotations: [58.22]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.321, y: 0, z: 14.019}
      sizes:
      - !Vector3 {x: 0.941, y: 0.941, z: 0.941}
      rotations: [0]
  34: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.07, y: 0, z: 11.768}
      rotations: [300.6]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.724, y: 0, z: 16.353}
      sizes:
      - !Vector3 {x: 4.173, y: 4.74, z: 7.931}
      rotations: [65.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.724, y: 0, z: 16.353}
      sizes:
      - !Vector3 {x: 0.889, y: 0.889, z: 0.889}
      rotations: [0]
  35: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.27, y: 0, z: 21.308}
      rotations: [272.64]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.133, y: 0, z: 23.438}
      sizes:
      - !Vector3 {x: 4.927, y: 5.401, z: 8.029}
      rotations: [38.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.133, y: 0, z: 23.438}
      sizes:
      - !Vector3 {x: 1.017, y: 1.017, z: 1.017}
      rotations: [0]
  36: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.42, y: 0, z: 22.771}
      rotations: [253.19]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.453, y: 0, z: 20.422}
      sizes:
      - !Vector3 {x: 5.554, y: 4.543, z: 8.455}
      rotations: [357.05]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.453, y: 0, z: 20.422}
      sizes:
      - !Vector3 {x: 0.966, y: 0.966, z: 0.966}
      rotations: [0]
  37: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.022, y: 0, z: 23.443}
      rotations: [262.28]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 14.342, y: 0, z: 24.067}
      sizes:
      - !Vector3 {x: 5.551, y: 4.768, z: 8.693}
      rotations: [21.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.342, y: 0, z: 24.067}
      sizes:
      - !Vector3 {x: 1.166, y: 1.166, z: 1.166}
      rotations: [0]
  38: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.388, y: 0, z: 37.108}
      rotations: [180.69]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.075, y: 0, z: 25.519}
      sizes:
      - !Vector3 {x: 4.472, y: 4.095, z: 7.536}
      rotations: [66.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.075, y: 0, z: 25.519}
      sizes:
      - !Vector3 {x: 0.896, y: 0.896, z: 0.896}
      rotations: [0]
  39: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.99, y: 0, z: 9.158}
      rotations: [29.3]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.392, y: 0, z: 15.444}
      sizes:
      - !Vector3 {x: 4.653, y: 4.76, z: 8.309}
      rotations: [145.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.392, y: 0, z: 15.444}
      sizes:
      - !Vector3 {x: 0.81, y: 0.81, z: 0.81}
      rotations: [0]
  40: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.1, y: 0, z: 16.189}
      rotations: [24.04]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.46, y: 0, z: 25.477}
      sizes:
      - !Vector3 {x: 5.904, y: 5.084, z: 9.984}
      rotations: [284.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.46, y: 0, z: 25.477}
      sizes:
      - !Vector3 {x: 0.814, y: 0.814, z: 0.814}
      rotations: [0]
  41: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.557, y: 0, z: 30.153}
      rotations: [127.86]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.911, y: 0, z: 25.899}
      sizes:
      - !Vector3 {x: 4.271, y: 5.719, z: 9.843}
      rotations: [206.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.911, y: 0, z: 25.899}
      sizes:
      - !Vector3 {x: 0.888, y: 0.888, z: 0.888}
      rotations: [0]
  42: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.643, y: 0, z: 6.13}
      rotations: [342.24]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 18.353, y: 0, z: 16.653}
      sizes:
      - !Vector3 {x: 4.377, y: 4.947, z: 8.734}
      rotations: [237.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.353, y: 0, z: 16.653}
      sizes:
      - !Vector3 {x: 0.895, y: 0.895, z: 0.895}
      rotations: [0]
  43: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.313, y: 0, z: 29.896}
      rotations: [214.97]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.274, y: 0, z: 24.116}
      sizes:
      - !Vector3 {x: 4.181, y: 5.718, z: 7.595}
      rotations: [96.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.274, y: 0, z: 24.116}
      sizes:
      - !Vector3 {x: 1.015, y: 1.015, z: 1.015}
      rotations: [0]
  44: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.821, y: 0, z: 26.079}
      rotations: [152]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 21.252, y: 0, z: 18.86}
      sizes:
      - !Vector3 {x: 5.105, y: 5.005, z: 9.645}
      rotations: [232.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.252, y: 0, z: 18.86}
      sizes:
      - !Vector3 {x: 1.124, y: 1.124, z: 1.124}
      rotations: [0]
  45: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.711, y: 0, z: 18.779}
      rotations: [235.35]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.185, y: 0, z: 14.167}
      sizes:
      - !Vector3 {x: 5.578, y: 5.43, z: 9.998}
      rotations: [334.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.185, y: 0, z: 14.167}
      sizes:
      - !Vector3 {x: 0.934, y: 0.934, z: 0.934}
      rotations: [0]
  46: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.735, y: 0, z: 12.773}
      rotations: [40.24]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 18.733, y: 0, z: 21.683}
      sizes:
      - !Vector3 {x: 5.38, y: 5.131, z: 8.826}
      rotations: [294.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.733, y: 0, z: 21.683}
      sizes:
      - !Vector3 {x: 1.158, y: 1.158, z: 1.158}
      rotations: [0]
  47: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.168, y: 0, z: 24.029}
      rotations: [230.69]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.453, y: 0, z: 16.914}
      sizes:
      - !Vector3 {x: 5.126, y: 4.261, z: 7.525}
      rotations: [107.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.453, y: 0, z: 16.914}
      sizes:
      - !Vector3 {x: 0.827, y: 0.827, z: 0.827}
      rotations: [0]
  48: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.139, y: 0, z: 16.261}
      rotations: [333.66]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 23.521, y: 0, z: 23.119}
      sizes:
      - !Vector3 {x: 5.014, y: 5.318, z: 9.528}
      rotations: [236.53]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.521, y: 0, z: 23.119}
      sizes:
      - !Vector3 {x: 1.184, y: 1.184, z: 1.184}
      rotations: [0]
  49: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.638, y: 0, z: 15.103}
      rotations: [76.22]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.542, y: 0, z: 18.6}
      sizes:
      - !Vector3 {x: 5.289, y: 5.887, z: 9.195}
      rotations: [165.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.542, y: 0, z: 18.6}
      sizes:
      - !Vector3 {x: 0.989, y: 0.989, z: 0.989}
      rotations: [0]
  50: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.691, y: 0, z: 19.241}
      rotations: [313.29]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 22.81, y: 0, z: 24.355}
      sizes:
      - !Vector3 {x: 5.072, y: 4.953, z: 7.671}
      rotations: [181.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.81, y: 0, z: 24.355}
      sizes:
      - !Vector3 {x: 1.059, y: 1.059, z: 1.059}
      rotations: [0]
  51: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.447, y: 0, z: 25.257}
      rotations: [113.02]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.102, y: 0, z: 19.794}
      sizes:
      - !Vector3 {x: 5.024, y: 4.448, z: 8.597}
      rotations: [229.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.102, y: 0, z: 19.794}
      sizes:
      - !Vector3 {x: 0.954, y: 0.954, z: 0.954}
      rotations: [0]
  52: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.63, y: 0, z: 23.264}
      rotations: [201.71]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.786, y: 0, z: 16.389}
      sizes:
      - !Vector3 {x: 5.832, y: 5.035, z: 9.616}
      rotations: [100.41]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.786, y: 0, z: 16.389}
      sizes:
      - !Vector3 {x: 1.147, y: 1.147, z: 1.147}
      rotations: [0]
  53: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.678, y: 0, z: 15.753}
      rotations: [10.47]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 14.932, y: 0, z: 22.888}
      sizes:
      - !Vector3 {x: 5.797, y: 5.635, z: 7.591}
      rotations: [243.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.932, y: 0, z: 22.888}
      sizes:
      - !Vector3 {x: 0.874, y: 0.874, z: 0.874}
      rotations: [0]
  54: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.387, y: 0, z: 34.762}
      rotations: [172.97]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.702, y: 0, z: 24.963}
      sizes:
      - !Vector3 {x: 4.813, y: 5.773, z: 7.499}
      rotations: [63.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.702, y: 0, z: 24.963}
      sizes:
      - !Vector3 {x: 1.014, y: 1.014, z: 1.014}
      rotations: [0]
  55: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.784, y: 0, z: 24.953}
      rotations: [190.18]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 21.204, y: 0, z: 18.819}
      sizes:
      - !Vector3 {x: 4.408, y: 5.725, z: 8.148}
      rotations: [90.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.204, y: 0, z: 18.819}
      sizes:
      - !Vector3 {x: 1.127, y: 1.127, z: 1.127}
      rotations: [0]
  56: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.628, y: 0, z: 22.12}
      rotations: [183.52]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 23.568, y: 0, z: 15.028}
      sizes:
      - !Vector3 {x: 4.918, y: 5.714, z: 9.988}
      rotations: [82.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.568, y: 0, z: 15.028}
      sizes:
      - !Vector3 {x: 0.802, y: 0.802, z: 0.802}
      rotations: [0]
  57: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.771, y: 0, z: 25.115}
      rotations: [174.38]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.967, y: 0, z: 17.692}
      sizes:
      - !Vector3 {x: 5.03, y: 4.576, z: 8.437}
      rotations: [287.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.967, y: 0, z: 17.692}
      sizes:
      - !Vector3 {x: 0.819, y: 0.819, z: 0.819}
      rotations: [0]
  58: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.976, y: 0, z: 27.432}
      rotations: [235.77]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.183, y: 0, z: 20.569}
      sizes:
      - !Vector3 {x: 5.372, y: 5.756, z: 7.521}
      rotations: [348.38]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.183, y: 0, z: 20.569}
      sizes:
      - !Vector3 {x: 1.178, y: 1.178, z: 1.178}
      rotations: [0]
  59: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.45, y: 0, z: 28.641}
      rotations: [233.38]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.457, y: 0, z: 23.342}
      sizes:
      - !Vector3 {x: 4.895, y: 5.446, z: 7.534}
      rotations: [1.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.457, y: 0, z: 23.342}
      sizes:
      - !Vector3 {x: 0.992, y: 0.992, z: 0.992}
      rotations: [0]
  60: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.95, y: 0, z: 33.288}
      rotations: [222.2]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.558, y: 0, z: 24.788}
      sizes:
      - !Vector3 {x: 4.149, y: 4.121, z: 9.596}
      rotations: [112.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.558, y: 0, z: 24.788}
      sizes:
      - !Vector3 {x: 0.841, y: 0.841, z: 0.841}
      rotations: [0]
  61: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.219, y: 0, z: 18.646}
      rotations: [246.84]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 20.355, y: 0, z: 17.072}
      sizes:
      - !Vector3 {x: 4.988, y: 4.387, z: 9.816}
      rotations: [169.54]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.355, y: 0, z: 17.072}
      sizes:
      - !Vector3 {x: 1.015, y: 1.015, z: 1.015}
      rotations: [0]
  62: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.162, y: 0, z: 16.498}
      rotations: [63.55]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.285, y: 0, z: 19.297}
      sizes:
      - !Vector3 {x: 4.193, y: 4.518, z: 8.923}
      rotations: [173.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.285, y: 0, z: 19.297}
      sizes:
      - !Vector3 {x: 0.988, y: 0.988, z: 0.988}
      rotations: [0]
  63: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.275, y: 0, z: 19.099}
      rotations: [132.23]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 23.086, y: 0, z: 14.822}
      sizes:
      - !Vector3 {x: 4.878, y: 5.502, z: 8.064}
      rotations: [8.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.086, y: 0, z: 14.822}
      sizes:
      - !Vector3 {x: 1.115, y: 1.115, z: 1.115}
      rotations: [0]
  64: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.242, y: 0, z: 32.822}
      rotations: [173.71]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.344, y: 0, z: 23.141}
      sizes:
      - !Vector3 {x: 4.125, y: 5.12, z: 9.872}
      rotations: [81.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.344, y: 0, z: 23.141}
      sizes:
      - !Vector3 {x: 1.027, y: 1.027, z: 1.027}
      rotations: [0]
  65: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.538, y: 0, z: 27.864}
      rotations: [127.04]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.269, y: 0, z: 22.704}
      sizes:
      - !Vector3 {x: 4.683, y: 4.175, z: 8.065}
      rotations: [24.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.269, y: 0, z: 22.704}
      sizes:
      - !Vector3 {x: 0.937, y: 0.937, z: 0.937}
      rotations: [0]
  66: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.937, y: 0, z: 10.608}
      rotations: [62.18]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 20.035, y: 0, z: 15.284}
      sizes:
      - !Vector3 {x: 4.147, y: 5.288, z: 9.944}
      rotations: [143.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.035, y: 0, z: 15.284}
      sizes:
      - !Vector3 {x: 0.802, y: 0.802, z: 0.802}
      rotations: [0]
  67: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.284, y: 0, z: 23.812}
      rotations: [121.8]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.784, y: 0, z: 21.228}
      sizes:
      - !Vector3 {x: 4.017, y: 5.272, z: 7.567}
      rotations: [230.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.784, y: 0, z: 21.228}
      sizes:
      - !Vector3 {x: 0.982, y: 0.982, z: 0.982}
      rotations: [0]
  68: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.385, y: 0, z: 22.589}
      rotations: [211.57]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.965, y: 0, z: 14.824}
      sizes:
      - !Vector3 {x: 5.995, y: 4.464, z: 9.113}
      rotations: [109.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.965, y: 0, z: 14.824}
      sizes:
      - !Vector3 {x: 1.016, y: 1.016, z: 1.016}
      rotations: [0]
  69: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.582, y: 0, z: 29.121}
      rotations: [168.61]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 17.991, y: 0, z: 17.808}
      sizes:
      - !Vector3 {x: 5.552, y: 4.767, z: 9.777}
      rotations: [265.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.991, y: 0, z: 17.808}
      sizes:
      - !Vector3 {x: 1.073, y: 1.073, z: 1.073}
      rotations: [0]
  70: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.972, y: 0, z: 5.839}
      rotations: [17.03]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 23.664, y: 0, z: 15.925}
      sizes:
      - !Vector3 {x: 4.992, y: 5.444, z: 8.358}
      rotations: [259.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.664, y: 0, z: 15.925}
      sizes:
      - !Vector3 {x: 1.016, y: 1.016, z: 1.016}
      rotations: [0]
  71: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.483, y: 0, z: 18.319}
      rotations: [270.39]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 22.424, y: 0, z: 17.771}
      sizes:
      - !Vector3 {x: 5.295, y: 4.322, z: 8.065}
      rotations: [153.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.424, y: 0, z: 17.771}
      sizes:
      - !Vector3 {x: 0.976, y: 0.976, z: 0.976}
      rotations: [0]
  72: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.642, y: 0, z: 12.418}
      rotations: [292.79]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.555, y: 0, z: 15.349}
      sizes:
      - !Vector3 {x: 5.9, y: 5.331, z: 9.421}
      rotations: [190.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.555, y: 0, z: 15.349}
      sizes:
      - !Vector3 {x: 1.147, y: 1.147, z: 1.147}
      rotations: [0]
  73: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.969, y: 0, z: 25.238}
      rotations: [94.96]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 24.817, y: 0, z: 25.114}
      sizes:
      - !Vector3 {x: 4.852, y: 5.807, z: 7.701}
      rotations: [208.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.817, y: 0, z: 25.114}
      sizes:
      - !Vector3 {x: 1.041, y: 1.041, z: 1.041}
      rotations: [0]
  74: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.787, y: 0, z: 17.008}
      rotations: [309.36]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.922, y: 0, z: 23.696}
      sizes:
      - !Vector3 {x: 5.096, y: 4.507, z: 9.009}
      rotations: [216.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.922, y: 0, z: 23.696}
      sizes:
      - !Vector3 {x: 1.029, y: 1.029, z: 1.029}
      rotations: [0]
  75: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.653, y: 0, z: 24.223}
      rotations: [238.4]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 18.63, y: 0, z: 19.465}
      sizes:
      - !Vector3 {x: 4.487, y: 4.764, z: 9.554}
      rotations: [327.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.63, y: 0, z: 19.465}
      sizes:
      - !Vector3 {x: 1.118, y: 1.118, z: 1.118}
      rotations: [0]
  76: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.187, y: 0, z: 30.647}
      rotations: [169.14]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.918, y: 0, z: 21.401}
      sizes:
      - !Vector3 {x: 5.489, y: 5.667, z: 9.675}
      rotations: [87.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.918, y: 0, z: 21.401}
      sizes:
      - !Vector3 {x: 0.929, y: 0.929, z: 0.929}
      rotations: [0]
  77: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.259, y: 0, z: 15.13}
      rotations: [77.74]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 25.902, y: 0, z: 14.739}
      sizes:
      - !Vector3 {x: 4.584, y: 4.521, z: 9.519}
      rotations: [187.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.902, y: 0, z: 14.739}
      sizes:
      - !Vector3 {x: 0.959, y: 0.959, z: 0.959}
      rotations: [0]
  78: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.463, y: 0, z: 18.553}
      rotations: [245.87]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 20.316, y: 0, z: 16.319}
      sizes:
      - !Vector3 {x: 5.089, y: 4.925, z: 7.907}
      rotations: [12.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.316, y: 0, z: 16.319}
      sizes:
      - !Vector3 {x: 1.117, y: 1.117, z: 1.117}
      rotations: [0]
  79: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.324, y: 0, z: 20.375}
      rotations: [71.13]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.814, y: 0, z: 25.276}
      sizes:
      - !Vector3 {x: 5.237, y: 5.094, z: 9.193}
      rotations: [164.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.814, y: 0, z: 25.276}
      sizes:
      - !Vector3 {x: 0.935, y: 0.935, z: 0.935}
      rotations: [0]
  80: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.608, y: 0, z: 34.003}
      rotations: [188.91]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 14.863, y: 0, z: 22.399}
      sizes:
      - !Vector3 {x: 4.036, y: 5.238, z: 9.897}
      rotations: [279.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.863, y: 0, z: 22.399}
      sizes:
      - !Vector3 {x: 0.829, y: 0.829, z: 0.829}
      rotations: [0]
  81: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.907, y: 0, z: 28.397}
      rotations: [263.01]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 16.386, y: 0, z: 25.077}
      sizes:
      - !Vector3 {x: 4.528, y: 5.002, z: 7.884}
      rotations: [9.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.386, y: 0, z: 25.077}
      sizes:
      - !Vector3 {x: 1.156, y: 1.156, z: 1.156}
      rotations: [0]
  82: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.951, y: 0, z: 27.543}
      rotations: [228.23]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 20.378, y: 0, z: 21.281}
      sizes:
      - !Vector3 {x: 5.118, y: 4.151, z: 7.255}
      rotations: [93.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.378, y: 0, z: 21.281}
      sizes:
      - !Vector3 {x: 0.812, y: 0.812, z: 0.812}
      rotations: [0]
  83: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.328, y: 0, z: 24.709}
      rotations: [119.06]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 17.706, y: 0, z: 17.648}
      sizes:
      - !Vector3 {x: 5.761, y: 4.901, z: 7.431}
      rotations: [12.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.706, y: 0, z: 17.648}
      sizes:
      - !Vector3 {x: 1.093, y: 1.093, z: 1.093}
      rotations: [0]
  84: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.293, y: 0, z: 28.563}
      rotations: [171.09]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 14.333, y: 0, z: 19.518}
      sizes:
      - !Vector3 {x: 5.744, y: 4.653, z: 9.798}
      rotations: [74.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.333, y: 0, z: 19.518}
      sizes:
      - !Vector3 {x: 1.085, y: 1.085, z: 1.085}
      rotations: [0]
  85: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.917, y: 0, z: 29.501}
      rotations: [126.51]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 23.667, y: 0, z: 25.093}
      sizes:
      - !Vector3 {x: 5.786, y: 5.652, z: 7.155}
      rotations: [243.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.667, y: 0, z: 25.093}
      sizes:
      - !Vector3 {x: 0.921, y: 0.921, z: 0.921}
      rotations: [0]
  86: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.213, y: 0, z: 23.524}
      rotations: [172.72]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.862, y: 0, z: 15.171}
      sizes:
      - !Vector3 {x: 5.539, y: 4.079, z: 9.14}
      rotations: [275.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.862, y: 0, z: 15.171}
      sizes:
      - !Vector3 {x: 0.952, y: 0.952, z: 0.952}
      rotations: [0]
  87: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.045, y: 0, z: 28.48}
      rotations: [181.8]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 17.46, y: 0, z: 20.918}
      sizes:
      - !Vector3 {x: 4.633, y: 5.32, z: 7.758}
      rotations: [52.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.46, y: 0, z: 20.918}
      sizes:
      - !Vector3 {x: 1.05, y: 1.05, z: 1.05}
      rotations: [0]
  88: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.479, y: 0, z: 23.081}
      rotations: [119.43]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 18.486, y: 0, z: 20.16}
      sizes:
      - !Vector3 {x: 5.233, y: 4.969, z: 8.418}
      rotations: [3.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.486, y: 0, z: 20.16}
      sizes:
      - !Vector3 {x: 0.899, y: 0.899, z: 0.899}
      rotations: [0]
  89: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.766, y: 0, z: 17.526}
      rotations: [289.07]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.74, y: 0, z: 21.801}
      sizes:
      - !Vector3 {x: 5.474, y: 5.414, z: 9.349}
      rotations: [30.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.74, y: 0, z: 21.801}
      sizes:
      - !Vector3 {x: 0.982, y: 0.982, z: 0.982}
      rotations: [0]
  90: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.493, y: 0, z: 22.937}
      rotations: [282.05]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.588, y: 0, z: 25.843}
      sizes:
      - !Vector3 {x: 4.963, y: 4.195, z: 9.556}
      rotations: [20.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.588, y: 0, z: 25.843}
      sizes:
      - !Vector3 {x: 0.981, y: 0.981, z: 0.981}
      rotations: [0]
  91: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.078, y: 0, z: 12.851}
      rotations: [315.41]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 19.527, y: 0, z: 19.228}
      sizes:
      - !Vector3 {x: 4.067, y: 5.636, z: 7.773}
      rotations: [75.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.527, y: 0, z: 19.228}
      sizes:
      - !Vector3 {x: 0.948, y: 0.948, z: 0.948}
      rotations: [0]
  92: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.021, y: 0, z: 23.22}
      rotations: [147.15]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 22.684, y: 0, z: 15.086}
      sizes:
      - !Vector3 {x: 5.399, y: 5.439, z: 7.227}
      rotations: [273.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.684, y: 0, z: 15.086}
      sizes:
      - !Vector3 {x: 0.997, y: 0.997, z: 0.997}
      rotations: [0]
  93: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.678, y: 0, z: 24.588}
      rotations: [237.22]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 20.643, y: 0, z: 17.911}
      sizes:
      - !Vector3 {x: 4.331, y: 5.909, z: 9.84}
      rotations: [141.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.643, y: 0, z: 17.911}
      sizes:
      - !Vector3 {x: 0.86, y: 0.86, z: 0.86}
      rotations: [0]
  94: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.854, y: 0, z: 30.617}
      rotations: [218.33]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 17.539, y: 0, z: 25.183}
      sizes:
      - !Vector3 {x: 5.567, y: 5.298, z: 7.127}
      rotations: [335.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.539, y: 0, z: 25.183}
      sizes:
      - !Vector3 {x: 0.994, y: 0.994, z: 0.994}
      rotations: [0]
  95: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.497, y: 0, z: 20.581}
      rotations: [198.46]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 15.713, y: 0, z: 14.761}
      sizes:
      - !Vector3 {x: 5.578, y: 5.024, z: 7.755}
      rotations: [96.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.713, y: 0, z: 14.761}
      sizes:
      - !Vector3 {x: 0.92, y: 0.92, z: 0.92}
      rotations: [0]
  96: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.241, y: 0, z: 17.972}
      rotations: [315.16]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 25.744, y: 0, z: 25.335}
      sizes:
      - !Vector3 {x: 5.339, y: 4.832, z: 9.998}
      rotations: [44.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.744, y: 0, z: 25.335}
      sizes:
      - !Vector3 {x: 1.015, y: 1.015, z: 1.015}
      rotations: [0]
  97: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.311, y: 0, z: 33.21}
      rotations: [215.34]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 18.86, y: 0, z: 24.816}
      sizes:
      - !Vector3 {x: 4.352, y: 5.483, z: 7.999}
      rotations: [93.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.86, y: 0, z: 24.816}
      sizes:
      - !Vector3 {x: 0.862, y: 0.862, z: 0.862}
      rotations: [0]
  98: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.367, y: 0, z: 25.884}
      rotations: [203.39]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 22.447, y: 0, z: 15.888}
      sizes:
      - !Vector3 {x: 5.866, y: 4.876, z: 9.486}
      rotations: [110.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.447, y: 0, z: 15.888}
      sizes:
      - !Vector3 {x: 0.949, y: 0.949, z: 0.949}
      rotations: [0]
  99: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.601, y: 0, z: 18.907}
      rotations: [329.06]
    - !Item
      name: CylinderTunnelTransparent
      positions:
      - !Vector3 {x: 23.502, y: 0, z: 24.837}
      sizes:
      - !Vector3 {x: 5.992, y: 4.349, z: 8.403}
      rotations: [74.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.502, y: 0, z: 24.837}
      sizes:
      - !Vector3 {x: 0.881, y: 0.881, z: 0.881}
      rotations: [0]
