!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.959, y: 0, z: 21.388}
      rotations: [282.39]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.248, y: 0, z: 21.011}
      sizes:
      - !Vector3 {x: 5.594, y: 4.773, z: 7.437}
      rotations: [146.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.248, y: 0, z: 21.011}
      sizes:
      - !Vector3 {x: 0.947, y: 0.947, z: 0.947}
      rotations: [0]
  1: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.176, y: 0, z: 28.519}
      rotations: [144.44]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.45, y: 0, z: 21.496}
      sizes:
      - !Vector3 {x: 4.861, y: 4.01, z: 7.519}
      rotations: [23.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.45, y: 0, z: 21.496}
      sizes:
      - !Vector3 {x: 0.864, y: 0.864, z: 0.864}
      rotations: [0]
  2: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.595, y: 0, z: 9.824}
      rotations: [66.79]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.068, y: 0, z: 14.416}
      sizes:
      - !Vector3 {x: 4.512, y: 4.448, z: 7.05}
      rotations: [300.93]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.068, y: 0, z: 14.416}
      sizes:
      - !Vector3 {x: 1.007, y: 1.007, z: 1.007}
      rotations: [0]
  3: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.43, y: 0, z: 14.823}
      rotations: [37.78]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.406, y: 0, z: 19.593}
      sizes:
      - !Vector3 {x: 5.708, y: 5.235, z: 9.594}
      rotations: [304.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.406, y: 0, z: 19.593}
      sizes:
      - !Vector3 {x: 0.819, y: 0.819, z: 0.819}
      rotations: [0]
  4: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.054, y: 0, z: 22.185}
      rotations: [49.06]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.03, y: 0, z: 25.699}
      sizes:
      - !Vector3 {x: 4.175, y: 5.585, z: 7.139}
      rotations: [179.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.03, y: 0, z: 25.699}
      sizes:
      - !Vector3 {x: 0.958, y: 0.958, z: 0.958}
      rotations: [0]
  5: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.232, y: 0, z: 31.535}
      rotations: [175.68]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.497, y: 0, z: 24.357}
      sizes:
      - !Vector3 {x: 4.936, y: 5.704, z: 8.387}
      rotations: [287.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.497, y: 0, z: 24.357}
      sizes:
      - !Vector3 {x: 1.076, y: 1.076, z: 1.076}
      rotations: [0]
  6: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.044, y: 0, z: 12.586}
      rotations: [281.97]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 22.945, y: 0, z: 16.188}
      sizes:
      - !Vector3 {x: 5.877, y: 4.588, z: 9.404}
      rotations: [194.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.945, y: 0, z: 16.188}
      sizes:
      - !Vector3 {x: 1.043, y: 1.043, z: 1.043}
      rotations: [0]
  7: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.722, y: 0, z: 22.964}
      rotations: [92.31]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 21.202, y: 0, z: 23.46}
      sizes:
      - !Vector3 {x: 4.651, y: 5.185, z: 8.046}
      rotations: [332.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.202, y: 0, z: 23.46}
      sizes:
      - !Vector3 {x: 0.822, y: 0.822, z: 0.822}
      rotations: [0]
  8: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.687, y: 0, z: 10.769}
      rotations: [357.01]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.72, y: 0, z: 18.792}
      sizes:
      - !Vector3 {x: 4.182, y: 5.243, z: 9.94}
      rotations: [269.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.72, y: 0, z: 18.792}
      sizes:
      - !Vector3 {x: 0.927, y: 0.927, z: 0.927}
      rotations: [0]
  9: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.538, y: 0, z: 31.358}
      rotations: [218.39]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 24.648, y: 0, z: 25.411}
      sizes:
      - !Vector3 {x: 4.381, y: 4.987, z: 9.714}
      rotations: [318.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.648, y: 0, z: 25.411}
      sizes:
      - !Vector3 {x: 0.957, y: 0.957, z: 0.957}
      rotations: [0]
  10: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.461, y: 0, z: 13.819}
      rotations: [53.57]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.583, y: 0, z: 22.024}
      sizes:
      - !Vector3 {x: 5.774, y: 5.507, z: 9.387}
      rotations: [142.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.583, y: 0, z: 22.024}
      sizes:
      - !Vector3 {x: 1.019, y: 1.019, z: 1.019}
      rotations: [0]
  11: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.605, y: 0, z: 33.642}
      rotations: [130.85]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 20.092, y: 0, z: 25.139}
      sizes:
      - !Vector3 {x: 4.046, y: 5.249, z: 9.151}
      rotations: [38.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.092, y: 0, z: 25.139}
      sizes:
      - !Vector3 {x: 1.109, y: 1.109, z: 1.109}
      rotations: [0]
  12: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.924, y: 0, z: 29.319}
      rotations: [114.9]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 17.421, y: 0, z: 24.411}
      sizes:
      - !Vector3 {x: 4.682, y: 5.874, z: 8.393}
      rotations: [13.93]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.421, y: 0, z: 24.411}
      sizes:
      - !Vector3 {x: 0.85, y: 0.85, z: 0.85}
      rotations: [0]
  13: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.502, y: 0, z: 20.601}
      rotations: [30.75]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.199, y: 0, z: 25.792}
      sizes:
      - !Vector3 {x: 4.978, y: 5.957, z: 7.308}
      rotations: [157.75]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.199, y: 0, z: 25.792}
      sizes:
      - !Vector3 {x: 1.19, y: 1.19, z: 1.19}
      rotations: [0]
  14: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.757, y: 0, z: 24.485}
      rotations: [217.48]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.864, y: 0, z: 18.444}
      sizes:
      - !Vector3 {x: 4.581, y: 4.343, z: 9.787}
      rotations: [316.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.864, y: 0, z: 18.444}
      sizes:
      - !Vector3 {x: 0.946, y: 0.946, z: 0.946}
      rotations: [0]
  15: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.367, y: 0, z: 9.471}
      rotations: [22.5]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.846, y: 0, z: 17.74}
      sizes:
      - !Vector3 {x: 5.77, y: 5.339, z: 7.044}
      rotations: [148.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.846, y: 0, z: 17.74}
      sizes:
      - !Vector3 {x: 0.829, y: 0.829, z: 0.829}
      rotations: [0]
  16: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.906, y: 0, z: 24.973}
      rotations: [239.75]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 24.994, y: 0, z: 22.522}
      sizes:
      - !Vector3 {x: 5.48, y: 5.799, z: 9.837}
      rotations: [344.75]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.994, y: 0, z: 22.522}
      sizes:
      - !Vector3 {x: 0.881, y: 0.881, z: 0.881}
      rotations: [0]
  17: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.103, y: 0, z: 11.966}
      rotations: [10.29]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 24.573, y: 0, z: 19.807}
      sizes:
      - !Vector3 {x: 5.78, y: 5.823, z: 9.431}
      rotations: [100.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.573, y: 0, z: 19.807}
      sizes:
      - !Vector3 {x: 0.818, y: 0.818, z: 0.818}
      rotations: [0]
  18: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.323, y: 0, z: 16.831}
      rotations: [254.51]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.356, y: 0, z: 14.066}
      sizes:
      - !Vector3 {x: 4.391, y: 4.813, z: 9.503}
      rotations: [344.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.356, y: 0, z: 14.066}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
  19: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.258, y: 0, z: 19.721}
      rotations: [275.33]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 17.871, y: 0, z: 19.124}
      sizes:
      - !Vector3 {x: 4.655, y: 5.225, z: 8.499}
      rotations: [12.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.871, y: 0, z: 19.124}
      sizes:
      - !Vector3 {x: 0.927, y: 0.927, z: 0.927}
      rotations: [0]
  20: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.409, y: 0, z: 27.076}
      rotations: [152.56]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 17.511, y: 0, z: 21.374}
      sizes:
      - !Vector3 {x: 5.115, y: 5.647, z: 8.474}
      rotations: [43.14]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.511, y: 0, z: 21.374}
      sizes:
      - !Vector3 {x: 1.048, y: 1.048, z: 1.048}
      rotations: [0]
  21: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.896, y: 0, z: 13.947}
      rotations: [332.95]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.208, y: 0, z: 21.907}
      sizes:
      - !Vector3 {x: 4.315, y: 4.068, z: 7.93}
      rotations: [96.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.208, y: 0, z: 21.907}
      sizes:
      - !Vector3 {x: 0.863, y: 0.863, z: 0.863}
      rotations: [0]
  22: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.26, y: 0, z: 25.416}
      rotations: [118.41]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 16.006, y: 0, z: 20.522}
      sizes:
      - !Vector3 {x: 4.986, y: 5.705, z: 9.356}
      rotations: [21.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.006, y: 0, z: 20.522}
      sizes:
      - !Vector3 {x: 1.103, y: 1.103, z: 1.103}
      rotations: [0]
  23: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.508, y: 0, z: 30.108}
      rotations: [230.59]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.918, y: 0, z: 25.156}
      sizes:
      - !Vector3 {x: 5.737, y: 4.592, z: 9.847}
      rotations: [307.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.918, y: 0, z: 25.156}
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
      - !Vector3 {x: 20.084, y: 0, z: 16.703}
      rotations: [42.8]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 24.193, y: 0, z: 22.185}
      sizes:
      - !Vector3 {x: 5.942, y: 4.937, z: 7.807}
      rotations: [153.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.193, y: 0, z: 22.185}
      sizes:
      - !Vector3 {x: 0.937, y: 0.937, z: 0.937}
      rotations: [0]
  25: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.542, y: 0, z: 32.219}
      rotations: [171.84]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.611, y: 0, z: 25.339}
      sizes:
      - !Vector3 {x: 4.081, y: 5.386, z: 9.411}
      rotations: [268.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.611, y: 0, z: 25.339}
      sizes:
      - !Vector3 {x: 0.917, y: 0.917, z: 0.917}
      rotations: [0]
  26: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.031, y: 0, z: 23.494}
      rotations: [220.96]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.404, y: 0, z: 15.973}
      sizes:
      - !Vector3 {x: 4.405, y: 4.908, z: 8.956}
      rotations: [319.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.404, y: 0, z: 15.973}
      sizes:
      - !Vector3 {x: 0.845, y: 0.845, z: 0.845}
      rotations: [0]
  27: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.604, y: 0, z: 13.083}
      rotations: [18.75]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.018, y: 0, z: 20.098}
      sizes:
      - !Vector3 {x: 4.766, y: 5.43, z: 7.156}
      rotations: [156.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.018, y: 0, z: 20.098}
      sizes:
      - !Vector3 {x: 1.038, y: 1.038, z: 1.038}
      rotations: [0]
  28: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.16, y: 0, z: 19.063}
      rotations: [261.21]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 14.835, y: 0, z: 16.886}
      sizes:
      - !Vector3 {x: 5.018, y: 5.705, z: 8.682}
      rotations: [4.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.835, y: 0, z: 16.886}
      sizes:
      - !Vector3 {x: 0.922, y: 0.922, z: 0.922}
      rotations: [0]
  29: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.88, y: 0, z: 9.509}
      rotations: [319.24]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 20.6, y: 0, z: 18.217}
      sizes:
      - !Vector3 {x: 4.549, y: 5.726, z: 8.608}
      rotations: [66.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.6, y: 0, z: 18.217}
      sizes:
      - !Vector3 {x: 1.035, y: 1.035, z: 1.035}
      rotations: [0]
  30: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.25, y: 0, z: 8.466}
      rotations: [23.87]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.014, y: 0, z: 18.649}
      sizes:
      - !Vector3 {x: 5.921, y: 4.818, z: 7.964}
      rotations: [265.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.014, y: 0, z: 18.649}
      sizes:
      - !Vector3 {x: 1.075, y: 1.075, z: 1.075}
      rotations: [0]
  31: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.97, y: 0, z: 9.753}
      rotations: [322.32]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.774, y: 0, z: 14.872}
      sizes:
      - !Vector3 {x: 4.156, y: 4.511, z: 7.945}
      rotations: [82.68]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.774, y: 0, z: 14.872}
      sizes:
      - !Vector3 {x: 1.008, y: 1.008, z: 1.008}
      rotations: [0]
  32: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.426, y: 0, z: 31.207}
      rotations: [222.6]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.388, y: 0, z: 25.938}
      sizes:
      - !Vector3 {x: 4.883, y: 5.343, z: 9.583}
      rotations: [312.47]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.388, y: 0, z: 25.938}
      sizes:
      - !Vector3 {x: 0.826, y: 0.826, z: 0.826}
      rotations: [0]
  33: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.882, y: 0, z: 22.443}
      rotations: [101.53]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 24.545, y: 0, z: 21.718}
      sizes:
      - !Vector3 {x: 5.252, y: 4.164, z: 7.627}
      rotations: [212.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.545, y: 0, z: 21.718}
      sizes:
      - !Vector3 {x: 0.963, y: 0.963, z: 0.963}
      rotations: [0]
  34: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.035, y: 0, z: 22.846}
      rotations: [206.61]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 16.966, y: 0, z: 16.696}
      sizes:
      - !Vector3 {x: 4.761, y: 4.538, z: 8.602}
      rotations: [99.75]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.966, y: 0, z: 16.696}
      sizes:
      - !Vector3 {x: 0.828, y: 0.828, z: 0.828}
      rotations: [0]
  35: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.267, y: 0, z: 20.351}
      rotations: [36.16]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.696, y: 0, z: 25.795}
      sizes:
      - !Vector3 {x: 4.298, y: 5.372, z: 7.619}
      rotations: [280.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.696, y: 0, z: 25.795}
      sizes:
      - !Vector3 {x: 1.001, y: 1.001, z: 1.001}
      rotations: [0]
  36: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.344, y: 0, z: 11.187}
      rotations: [18.49]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 21.541, y: 0, z: 20.867}
      sizes:
      - !Vector3 {x: 5.783, y: 4.977, z: 9.037}
      rotations: [134.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.541, y: 0, z: 20.867}
      sizes:
      - !Vector3 {x: 1.101, y: 1.101, z: 1.101}
      rotations: [0]
  37: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.034, y: 0, z: 30.576}
      rotations: [157.41]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.489, y: 0, z: 24.174}
      sizes:
      - !Vector3 {x: 5.43, y: 4.857, z: 7.485}
      rotations: [265.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.489, y: 0, z: 24.174}
      sizes:
      - !Vector3 {x: 1.165, y: 1.165, z: 1.165}
      rotations: [0]
  38: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.032, y: 0, z: 24.87}
      rotations: [131.88]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.724, y: 0, z: 19.675}
      sizes:
      - !Vector3 {x: 5.787, y: 5.64, z: 9.566}
      rotations: [42.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.724, y: 0, z: 19.675}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
  39: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.298, y: 0, z: 25.977}
      rotations: [243.44]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.698, y: 0, z: 23.55}
      sizes:
      - !Vector3 {x: 4.162, y: 4.776, z: 8.153}
      rotations: [7.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.698, y: 0, z: 23.55}
      sizes:
      - !Vector3 {x: 0.877, y: 0.877, z: 0.877}
      rotations: [0]
  40: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.687, y: 0, z: 32.407}
      rotations: [220.55]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 20.322, y: 0, z: 25.674}
      sizes:
      - !Vector3 {x: 4.337, y: 5.957, z: 9.97}
      rotations: [116.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.322, y: 0, z: 25.674}
      sizes:
      - !Vector3 {x: 0.962, y: 0.962, z: 0.962}
      rotations: [0]
  41: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.603, y: 0, z: 9.137}
      rotations: [48.36]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 22.209, y: 0, z: 15.785}
      sizes:
      - !Vector3 {x: 5.471, y: 5.916, z: 8.261}
      rotations: [166.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.209, y: 0, z: 15.785}
      sizes:
      - !Vector3 {x: 1.093, y: 1.093, z: 1.093}
      rotations: [0]
  42: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.852, y: 0, z: 26.054}
      rotations: [201.29]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.625, y: 0, z: 18.122}
      sizes:
      - !Vector3 {x: 5.757, y: 4.737, z: 8.719}
      rotations: [313.42]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.625, y: 0, z: 18.122}
      sizes:
      - !Vector3 {x: 1.114, y: 1.114, z: 1.114}
      rotations: [0]
  43: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.713, y: 0, z: 27.911}
      rotations: [218.09]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.18, y: 0, z: 22.758}
      sizes:
      - !Vector3 {x: 5.723, y: 4.792, z: 8.505}
      rotations: [329.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.18, y: 0, z: 22.758}
      sizes:
      - !Vector3 {x: 0.893, y: 0.893, z: 0.893}
      rotations: [0]
  44: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.076, y: 0, z: 20.817}
      rotations: [225.3]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 21.194, y: 0, z: 14.507}
      sizes:
      - !Vector3 {x: 4.46, y: 4.581, z: 8.133}
      rotations: [105.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.194, y: 0, z: 14.507}
      sizes:
      - !Vector3 {x: 1.139, y: 1.139, z: 1.139}
      rotations: [0]
  45: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.765, y: 0, z: 29.558}
      rotations: [151.37]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.359, y: 0, z: 19.859}
      sizes:
      - !Vector3 {x: 4.815, y: 5.555, z: 8.565}
      rotations: [257.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.359, y: 0, z: 19.859}
      sizes:
      - !Vector3 {x: 1.03, y: 1.03, z: 1.03}
      rotations: [0]
  46: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.832, y: 0, z: 25.879}
      rotations: [113.2]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.231, y: 0, z: 24.37}
      sizes:
      - !Vector3 {x: 4.325, y: 5.087, z: 7.363}
      rotations: [224.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.231, y: 0, z: 24.37}
      sizes:
      - !Vector3 {x: 1, y: 1, z: 1}
      rotations: [0]
  47: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.27, y: 0, z: 17.888}
      rotations: [330.63]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 16.341, y: 0, z: 24.909}
      sizes:
      - !Vector3 {x: 5.97, y: 5.982, z: 9.549}
      rotations: [229.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.341, y: 0, z: 24.909}
      sizes:
      - !Vector3 {x: 1.021, y: 1.021, z: 1.021}
      rotations: [0]
  48: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.83, y: 0, z: 22.711}
      rotations: [139.46]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.404, y: 0, z: 16.314}
      sizes:
      - !Vector3 {x: 4.44, y: 4.648, z: 8.427}
      rotations: [30.05]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.404, y: 0, z: 16.314}
      sizes:
      - !Vector3 {x: 1.116, y: 1.116, z: 1.116}
      rotations: [0]
  49: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.465, y: 0, z: 23.392}
      rotations: [168.51]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 21.224, y: 0, z: 14.199}
      sizes:
      - !Vector3 {x: 4.164, y: 4.853, z: 7.413}
      rotations: [60.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.224, y: 0, z: 14.199}
      sizes:
      - !Vector3 {x: 1.17, y: 1.17, z: 1.17}
      rotations: [0]
  50: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.676, y: 0, z: 7.108}
      rotations: [23.81]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.088, y: 0, z: 17.169}
      sizes:
      - !Vector3 {x: 4.219, y: 5.885, z: 9.072}
      rotations: [119.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.088, y: 0, z: 17.169}
      sizes:
      - !Vector3 {x: 1.012, y: 1.012, z: 1.012}
      rotations: [0]
  51: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.087, y: 0, z: 17.442}
      rotations: [280.2]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 21.177, y: 0, z: 22.148}
      sizes:
      - !Vector3 {x: 4.024, y: 4.549, z: 9.488}
      rotations: [29.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.177, y: 0, z: 22.148}
      sizes:
      - !Vector3 {x: 0.847, y: 0.847, z: 0.847}
      rotations: [0]
  52: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.782, y: 0, z: 27.613}
      rotations: [144.18]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.635, y: 0, z: 22.917}
      sizes:
      - !Vector3 {x: 5.97, y: 4.831, z: 7.715}
      rotations: [23.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.635, y: 0, z: 22.917}
      sizes:
      - !Vector3 {x: 0.863, y: 0.863, z: 0.863}
      rotations: [0]
  53: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.584, y: 0, z: 17.875}
      rotations: [303.39]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.793, y: 0, z: 23.365}
      sizes:
      - !Vector3 {x: 4.542, y: 4.763, z: 9.96}
      rotations: [35.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.793, y: 0, z: 23.365}
      sizes:
      - !Vector3 {x: 0.849, y: 0.849, z: 0.849}
      rotations: [0]
  54: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.404, y: 0, z: 24.176}
      rotations: [139.2]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.619, y: 0, z: 14.674}
      sizes:
      - !Vector3 {x: 5.99, y: 5.65, z: 9.982}
      rotations: [233]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.619, y: 0, z: 14.674}
      sizes:
      - !Vector3 {x: 0.918, y: 0.918, z: 0.918}
      rotations: [0]
  55: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.553, y: 0, z: 30.696}
      rotations: [184.32]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.317, y: 0, z: 24.305}
      sizes:
      - !Vector3 {x: 4.789, y: 4.97, z: 7.749}
      rotations: [65.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.317, y: 0, z: 24.305}
      sizes:
      - !Vector3 {x: 0.854, y: 0.854, z: 0.854}
      rotations: [0]
  56: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.499, y: 0, z: 22.501}
      rotations: [252.43]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.818, y: 0, z: 20.587}
      sizes:
      - !Vector3 {x: 5.857, y: 5.97, z: 7.978}
      rotations: [13.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.818, y: 0, z: 20.587}
      sizes:
      - !Vector3 {x: 1.057, y: 1.057, z: 1.057}
      rotations: [0]
  57: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.129, y: 0, z: 12.43}
      rotations: [7.47]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.519, y: 0, z: 23.783}
      sizes:
      - !Vector3 {x: 4.369, y: 4.992, z: 8.533}
      rotations: [264.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.519, y: 0, z: 23.783}
      sizes:
      - !Vector3 {x: 0.839, y: 0.839, z: 0.839}
      rotations: [0]
  58: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.757, y: 0, z: 13.826}
      rotations: [27.51]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.536, y: 0, z: 21.217}
      sizes:
      - !Vector3 {x: 5.901, y: 5.264, z: 8.044}
      rotations: [273.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.536, y: 0, z: 21.217}
      sizes:
      - !Vector3 {x: 0.927, y: 0.927, z: 0.927}
      rotations: [0]
  59: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.759, y: 0, z: 11.489}
      rotations: [358.81]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 16.692, y: 0, z: 19.956}
      sizes:
      - !Vector3 {x: 5.984, y: 4.445, z: 9.25}
      rotations: [91.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.692, y: 0, z: 19.956}
      sizes:
      - !Vector3 {x: 0.971, y: 0.971, z: 0.971}
      rotations: [0]
  60: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.506, y: 0, z: 14.897}
      rotations: [295.08]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 22.809, y: 0, z: 17.639}
      sizes:
      - !Vector3 {x: 4.968, y: 5.676, z: 8.812}
      rotations: [181.53]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.809, y: 0, z: 17.639}
      sizes:
      - !Vector3 {x: 0.992, y: 0.992, z: 0.992}
      rotations: [0]
  61: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.246, y: 0, z: 13.51}
      rotations: [22.7]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 14.376, y: 0, z: 20.458}
      sizes:
      - !Vector3 {x: 4.104, y: 4.432, z: 7.196}
      rotations: [267.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.376, y: 0, z: 20.458}
      sizes:
      - !Vector3 {x: 1.092, y: 1.092, z: 1.092}
      rotations: [0]
  62: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.652, y: 0, z: 12.9}
      rotations: [31.52]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.389, y: 0, z: 19.612}
      sizes:
      - !Vector3 {x: 4.965, y: 4.445, z: 8.313}
      rotations: [284.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.389, y: 0, z: 19.612}
      sizes:
      - !Vector3 {x: 0.942, y: 0.942, z: 0.942}
      rotations: [0]
  63: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.195, y: 0, z: 16.469}
      rotations: [45.58]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.365, y: 0, z: 22.39}
      sizes:
      - !Vector3 {x: 4.414, y: 4.135, z: 8.049}
      rotations: [173.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.365, y: 0, z: 22.39}
      sizes:
      - !Vector3 {x: 0.883, y: 0.883, z: 0.883}
      rotations: [0]
  64: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.067, y: 0, z: 10.534}
      rotations: [8.08]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 24.002, y: 0, z: 20.009}
      sizes:
      - !Vector3 {x: 5.219, y: 5.403, z: 7.128}
      rotations: [247.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.002, y: 0, z: 20.009}
      sizes:
      - !Vector3 {x: 1.173, y: 1.173, z: 1.173}
      rotations: [0]
  65: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.814, y: 0, z: 13.022}
      rotations: [61.36]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 24.122, y: 0, z: 18.85}
      sizes:
      - !Vector3 {x: 5.454, y: 4.501, z: 9.736}
      rotations: [324.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.122, y: 0, z: 18.85}
      sizes:
      - !Vector3 {x: 1.054, y: 1.054, z: 1.054}
      rotations: [0]
  66: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.587, y: 0, z: 19.803}
      rotations: [116.72]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 22.235, y: 0, z: 17.52}
      sizes:
      - !Vector3 {x: 4.668, y: 4.09, z: 7.843}
      rotations: [219.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.235, y: 0, z: 17.52}
      sizes:
      - !Vector3 {x: 1.169, y: 1.169, z: 1.169}
      rotations: [0]
  67: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.783, y: 0, z: 30.394}
      rotations: [170]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 17.958, y: 0, z: 19.653}
      sizes:
      - !Vector3 {x: 5.035, y: 5.596, z: 7.256}
      rotations: [35.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.958, y: 0, z: 19.653}
      sizes:
      - !Vector3 {x: 0.808, y: 0.808, z: 0.808}
      rotations: [0]
  68: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.043, y: 0, z: 12.991}
      rotations: [304.6]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 20.545, y: 0, z: 16.844}
      sizes:
      - !Vector3 {x: 4.132, y: 4.375, z: 9.134}
      rotations: [191.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.545, y: 0, z: 16.844}
      sizes:
      - !Vector3 {x: 0.959, y: 0.959, z: 0.959}
      rotations: [0]
  69: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.709, y: 0, z: 27.278}
      rotations: [213.51]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 16.863, y: 0, z: 16.137}
      sizes:
      - !Vector3 {x: 4.268, y: 5.461, z: 7.282}
      rotations: [76.42]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.863, y: 0, z: 16.137}
      sizes:
      - !Vector3 {x: 0.965, y: 0.965, z: 0.965}
      rotations: [0]
  70: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.658, y: 0, z: 20.358}
      rotations: [282.33]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.878, y: 0, z: 21.817}
      sizes:
      - !Vector3 {x: 5.127, y: 4.44, z: 8.239}
      rotations: [29.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.878, y: 0, z: 21.817}
      sizes:
      - !Vector3 {x: 1.018, y: 1.018, z: 1.018}
      rotations: [0]
  71: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.41, y: 0, z: 24.509}
      rotations: [153.9]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 20.13, y: 0, z: 16.59}
      sizes:
      - !Vector3 {x: 4.771, y: 4.768, z: 7.311}
      rotations: [283.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.13, y: 0, z: 16.59}
      sizes:
      - !Vector3 {x: 0.803, y: 0.803, z: 0.803}
      rotations: [0]
  72: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.678, y: 0, z: 7.104}
      rotations: [355.9]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 17.117, y: 0, z: 16.245}
      sizes:
      - !Vector3 {x: 5.708, y: 4.261, z: 8.451}
      rotations: [117.54]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.117, y: 0, z: 16.245}
      sizes:
      - !Vector3 {x: 1.05, y: 1.05, z: 1.05}
      rotations: [0]
  73: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.428, y: 0, z: 20.162}
      rotations: [137.27]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 14.761, y: 0, z: 16.545}
      sizes:
      - !Vector3 {x: 5.165, y: 4.461, z: 7.93}
      rotations: [9.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.761, y: 0, z: 16.545}
      sizes:
      - !Vector3 {x: 1.077, y: 1.077, z: 1.077}
      rotations: [0]
  74: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.379, y: 0, z: 13.85}
      rotations: [279.28]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.214, y: 0, z: 15.707}
      sizes:
      - !Vector3 {x: 4.405, y: 4.267, z: 9.539}
      rotations: [15.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.214, y: 0, z: 15.707}
      sizes:
      - !Vector3 {x: 1.099, y: 1.099, z: 1.099}
      rotations: [0]
  75: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.803, y: 0, z: 28.106}
      rotations: [117.55]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 16.872, y: 0, z: 21.876}
      sizes:
      - !Vector3 {x: 5.991, y: 4.525, z: 8.911}
      rotations: [224.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.872, y: 0, z: 21.876}
      sizes:
      - !Vector3 {x: 0.852, y: 0.852, z: 0.852}
      rotations: [0]
  76: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.485, y: 0, z: 16.456}
      rotations: [93.59]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.912, y: 0, z: 17.115}
      sizes:
      - !Vector3 {x: 4.713, y: 4.466, z: 9.873}
      rotations: [176.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.912, y: 0, z: 17.115}
      sizes:
      - !Vector3 {x: 0.85, y: 0.85, z: 0.85}
      rotations: [0]
  77: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.898, y: 0, z: 36.111}
      rotations: [194.11]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 21.504, y: 0, z: 24.823}
      sizes:
      - !Vector3 {x: 4.75, y: 5.78, z: 9.717}
      rotations: [280.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.504, y: 0, z: 24.823}
      sizes:
      - !Vector3 {x: 1.021, y: 1.021, z: 1.021}
      rotations: [0]
  78: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.865, y: 0, z: 23.155}
      rotations: [205.96]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 22.623, y: 0, z: 14.306}
      sizes:
      - !Vector3 {x: 5.893, y: 5.977, z: 8.938}
      rotations: [302.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.623, y: 0, z: 14.306}
      sizes:
      - !Vector3 {x: 1.185, y: 1.185, z: 1.185}
      rotations: [0]
  79: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.432, y: 0, z: 33.197}
      rotations: [210.2]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 24.845, y: 0, z: 25.966}
      sizes:
      - !Vector3 {x: 4.005, y: 4.582, z: 8.001}
      rotations: [85.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.845, y: 0, z: 25.966}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
  80: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.923, y: 0, z: 20.995}
      rotations: [110.51]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.983, y: 0, z: 18.011}
      sizes:
      - !Vector3 {x: 5.519, y: 5.112, z: 9.46}
      rotations: [13.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.983, y: 0, z: 18.011}
      sizes:
      - !Vector3 {x: 1.103, y: 1.103, z: 1.103}
      rotations: [0]
  81: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.168, y: 0, z: 30.519}
      rotations: [148.71]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.665, y: 0, z: 21.409}
      sizes:
      - !Vector3 {x: 5.94, y: 4.05, z: 9.032}
      rotations: [242.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.665, y: 0, z: 21.409}
      sizes:
      - !Vector3 {x: 0.989, y: 0.989, z: 0.989}
      rotations: [0]
  82: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.881, y: 0, z: 29.978}
      rotations: [153.61]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 22.776, y: 0, z: 23.52}
      sizes:
      - !Vector3 {x: 4.33, y: 5.986, z: 7.502}
      rotations: [35.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.776, y: 0, z: 23.52}
      sizes:
      - !Vector3 {x: 1.004, y: 1.004, z: 1.004}
      rotations: [0]
  83: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.341, y: 0, z: 7.258}
      rotations: [18.81]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 17.65, y: 0, z: 15.764}
      sizes:
      - !Vector3 {x: 5.294, y: 4.691, z: 9.452}
      rotations: [295.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.65, y: 0, z: 15.764}
      sizes:
      - !Vector3 {x: 0.868, y: 0.868, z: 0.868}
      rotations: [0]
  84: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.962, y: 0, z: 26.056}
      rotations: [110.44]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.524, y: 0, z: 23.713}
      sizes:
      - !Vector3 {x: 5.705, y: 5.633, z: 9.67}
      rotations: [203.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.524, y: 0, z: 23.713}
      sizes:
      - !Vector3 {x: 1.049, y: 1.049, z: 1.049}
      rotations: [0]
  85: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.735, y: 0, z: 24.234}
      rotations: [99.66]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 22.608, y: 0, z: 21.042}
      sizes:
      - !Vector3 {x: 5.776, y: 5.522, z: 7.557}
      rotations: [227.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.608, y: 0, z: 21.042}
      sizes:
      - !Vector3 {x: 0.952, y: 0.952, z: 0.952}
      rotations: [0]
  86: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.221, y: 0, z: 22.787}
      rotations: [86.06]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 22.814, y: 0, z: 23.501}
      sizes:
      - !Vector3 {x: 5.098, y: 4.965, z: 8.284}
      rotations: [334.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.814, y: 0, z: 23.501}
      sizes:
      - !Vector3 {x: 1.102, y: 1.102, z: 1.102}
      rotations: [0]
  87: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.595, y: 0, z: 31.648}
      rotations: [150.58]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.123, y: 0, z: 21.886}
      sizes:
      - !Vector3 {x: 5.588, y: 4.981, z: 7.364}
      rotations: [267.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.123, y: 0, z: 21.886}
      sizes:
      - !Vector3 {x: 1.172, y: 1.172, z: 1.172}
      rotations: [0]
  88: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.344, y: 0, z: 24.004}
      rotations: [156.88]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 19.892, y: 0, z: 16.989}
      sizes:
      - !Vector3 {x: 4.367, y: 5.475, z: 7.258}
      rotations: [276.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.892, y: 0, z: 16.989}
      sizes:
      - !Vector3 {x: 0.863, y: 0.863, z: 0.863}
      rotations: [0]
  89: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.637, y: 0, z: 8.19}
      rotations: [321.69]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 18.197, y: 0, z: 14.566}
      sizes:
      - !Vector3 {x: 4.984, y: 4.359, z: 9.878}
      rotations: [56.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.197, y: 0, z: 14.566}
      sizes:
      - !Vector3 {x: 0.929, y: 0.929, z: 0.929}
      rotations: [0]
  90: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.105, y: 0, z: 13.143}
      rotations: [26.07]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 21.546, y: 0, z: 19.627}
      sizes:
      - !Vector3 {x: 4.739, y: 5.372, z: 7.49}
      rotations: [140.75]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.546, y: 0, z: 19.627}
      sizes:
      - !Vector3 {x: 1.191, y: 1.191, z: 1.191}
      rotations: [0]
  91: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.748, y: 0, z: 26.139}
      rotations: [280.73]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 23.632, y: 0, z: 25.628}
      sizes:
      - !Vector3 {x: 4.133, y: 5.356, z: 9.538}
      rotations: [171.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.632, y: 0, z: 25.628}
      sizes:
      - !Vector3 {x: 0.933, y: 0.933, z: 0.933}
      rotations: [0]
  92: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.953, y: 0, z: 24.273}
      rotations: [200.04]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.018, y: 0, z: 16.724}
      sizes:
      - !Vector3 {x: 5.26, y: 5.916, z: 7.992}
      rotations: [99.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.018, y: 0, z: 16.724}
      sizes:
      - !Vector3 {x: 0.81, y: 0.81, z: 0.81}
      rotations: [0]
  93: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.568, y: 0, z: 24.34}
      rotations: [203.53]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 21.787, y: 0, z: 14.04}
      sizes:
      - !Vector3 {x: 5.375, y: 5.11, z: 8.764}
      rotations: [100.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.787, y: 0, z: 14.04}
      sizes:
      - !Vector3 {x: 1.059, y: 1.059, z: 1.059}
      rotations: [0]
  94: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.204, y: 0, z: 10.895}
      rotations: [74.5]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.189, y: 0, z: 14.381}
      sizes:
      - !Vector3 {x: 5.507, y: 4.319, z: 9.483}
      rotations: [155.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.189, y: 0, z: 14.381}
      sizes:
      - !Vector3 {x: 0.938, y: 0.938, z: 0.938}
      rotations: [0]
  95: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.961, y: 0, z: 14.229}
      rotations: [53.61]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.844, y: 0, z: 20.808}
      sizes:
      - !Vector3 {x: 4.816, y: 4.58, z: 7.415}
      rotations: [285.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.844, y: 0, z: 20.808}
      sizes:
      - !Vector3 {x: 1.012, y: 1.012, z: 1.012}
      rotations: [0]
  96: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.286, y: 0, z: 23.486}
      rotations: [187.98]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 15.711, y: 0, z: 16.307}
      sizes:
      - !Vector3 {x: 4.783, y: 5.875, z: 9.879}
      rotations: [291.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.711, y: 0, z: 16.307}
      sizes:
      - !Vector3 {x: 0.83, y: 0.83, z: 0.83}
      rotations: [0]
  97: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.346, y: 0, z: 12.085}
      rotations: [334.43]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 16.858, y: 0, z: 19.183}
      sizes:
      - !Vector3 {x: 4.809, y: 4.369, z: 8.252}
      rotations: [216.72]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.858, y: 0, z: 19.183}
      sizes:
      - !Vector3 {x: 1.028, y: 1.028, z: 1.028}
      rotations: [0]
  98: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.185, y: 0, z: 8.952}
      rotations: [50.75]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 25.537, y: 0, z: 15.077}
      sizes:
      - !Vector3 {x: 4.074, y: 4.49, z: 7.889}
      rotations: [294.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.537, y: 0, z: 15.077}
      sizes:
      - !Vector3 {x: 1.14, y: 1.14, z: 1.14}
      rotations: [0]
  99: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.223, y: 0, z: 14.626}
      rotations: [269.33]
    - !Item
      name: CylinderTunnel
      positions:
      - !Vector3 {x: 14.155, y: 0, z: 15.879}
      sizes:
      - !Vector3 {x: 5.464, y: 5.738, z: 7.005}
      rotations: [155.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.155, y: 0, z: 15.879}
      sizes:
      - !Vector3 {x: 0.856, y: 0.856, z: 0.856}
      rotations: [0]
