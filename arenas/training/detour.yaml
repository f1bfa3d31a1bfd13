# The default arenas of detour/Arena-v0: 10 from each lesson of the curriculum `detour`, training
# split, seed 0. They are not a test suite.
!ArenaConfig
randomizeArenas: true
arenas:
  0: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.652, y: 0, z: 34.893}
      rotations: [120.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.678, y: 0, z: 33.683}
      sizes:
      - !Vector3 {x: 0.831, y: 0.831, z: 0.831}
      rotations: [0]
  1: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.811, y: 1.218, z: 18.663}
      rotations: [4.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 37.187, y: 0, z: 21.633}
      sizes:
      - !Vector3 {x: 0.887, y: 0.887, z: 0.887}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 35.745, y: 0, z: 18.798}
      sizes:
      - !Vector3 {x: 1.603, y: 1.218, z: 3.549}
      rotations: [277.22]
      colors:
      - !RGB {r: 159, g: 145, b: 164}
  2: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.028, y: 0, z: 8.853}
      rotations: [180.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.028, y: 0, z: 4.772}
      sizes:
      - !Vector3 {x: 1.039, y: 1.039, z: 1.039}
      rotations: [0]
  3: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.285, y: 0, z: 4.768}
      rotations: [217.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.061, y: 0, z: 2.268}
      sizes:
      - !Vector3 {x: 1.872, y: 1.872, z: 1.872}
      rotations: [0]
  4: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.638, y: 0, z: 36.477}
      rotations: [166.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.601, y: 0, z: 32.32}
      sizes:
      - !Vector3 {x: 1.972, y: 1.972, z: 1.972}
      rotations: [0]
  5: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.34, y: 0, z: 34.726}
      rotations: [233.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.484, y: 0, z: 32.894}
      sizes:
      - !Vector3 {x: 0.81, y: 0.81, z: 0.81}
      rotations: [0]
  6: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.255, y: 0, z: 31.316}
      rotations: [206.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.965, y: 0, z: 29.079}
      sizes:
      - !Vector3 {x: 1.715, y: 1.715, z: 1.715}
      rotations: [0]
  7: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.477, y: 0, z: 6.302}
      rotations: [250.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.346, y: 0, z: 6.302}
      sizes:
      - !Vector3 {x: 1.258, y: 1.258, z: 1.258}
      rotations: [0]
  8: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.995, y: 0, z: 34.698}
      rotations: [343.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.046, y: 0, z: 36.687}
      sizes:
      - !Vector3 {x: 1.891, y: 1.891, z: 1.891}
      rotations: [0]
  9: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.616, y: 0, z: 22.214}
      rotations: [88.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.347, y: 0, z: 22.214}
      sizes:
      - !Vector3 {x: 1.401, y: 1.401, z: 1.401}
      rotations: [0]
  10: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.095, y: 0, z: 16.981}
      rotations: [181]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.747, y: 0, z: 13.333}
      sizes:
      - !Vector3 {x: 1.493, y: 1.493, z: 1.493}
      rotations: [0]
  11: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.849, y: 1.126, z: 33.876}
      rotations: [353.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.849, y: 0, z: 39.311}
      sizes:
      - !Vector3 {x: 1.065, y: 1.065, z: 1.065}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.814, y: 0, z: 33.876}
      sizes:
      - !Vector3 {x: 2.516, y: 1.126, z: 3.857}
      rotations: [270]
      colors:
      - !RGB {r: 17, g: 125, b: 48}
  12: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.977, y: 1.245, z: 6.335}
      rotations: [189.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.977, y: 0, z: 0.939}
      sizes:
      - !Vector3 {x: 1.533, y: 1.533, z: 1.533}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.146, y: 0, z: 6.335}
      sizes:
      - !Vector3 {x: 1.913, y: 1.245, z: 2.808}
      rotations: [90]
      colors:
      - !RGB {r: 76, g: 76, b: 76}
  13: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.727, y: 0, z: 36.312}
      rotations: [162.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.759, y: 0, z: 32.53}
      sizes:
      - !Vector3 {x: 2.43, y: 2.43, z: 2.43}
      rotations: [0]
  14: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.248, y: 0.855, z: 15.498}
      rotations: [6.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.718, y: 0, z: 19.462}
      sizes:
      - !Vector3 {x: 1.61, y: 1.61, z: 1.61}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.035, y: 0, z: 15.404}
      sizes:
      - !Vector3 {x: 1.524, y: 0.855, z: 9.892}
      rotations: [276.77]
      colors:
      - !RGB {r: 167, g: 167, b: 167}
  15: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.841, y: 0, z: 38.192}
      rotations: [191.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.841, y: 0, z: 31.681}
      sizes:
      - !Vector3 {x: 1.539, y: 1.539, z: 1.539}
      rotations: [0]
  16: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.825, y: 0, z: 14.091}
      rotations: [349.05]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.825, y: 0, z: 19.871}
      sizes:
      - !Vector3 {x: 1.116, y: 1.116, z: 1.116}
      rotations: [0]
  17: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.282, y: 0.478, z: 17.01}
      rotations: [93.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.088, y: 0, z: 17.01}
      sizes:
      - !Vector3 {x: 0.937, y: 0.937, z: 0.937}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.549, y: 0, z: 17.01}
      sizes:
      - !Vector3 {x: 2.353, y: 0.478, z: 2.216}
      rotations: [90]
      colors:
      - !RGB {r: 104, g: 104, b: 104}
  18: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.445, y: 0, z: 24.547}
      rotations: [6.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.733, y: 0, z: 28.944}
      sizes:
      - !Vector3 {x: 2.021, y: 2.021, z: 2.021}
      rotations: [0]
  19: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.536, y: 1.15, z: 13.343}
      rotations: [247.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.442, y: 0, z: 13.343}
      sizes:
      - !Vector3 {x: 1.774, y: 1.774, z: 1.774}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.01, y: 0, z: 13.343}
      sizes:
      - !Vector3 {x: 3.711, y: 1.15, z: 8.781}
      rotations: [270]
      colors:
      - !RGB {r: 61, g: 150, b: 127}
  20: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.179, y: 0, z: 18.59}
      rotations: [145.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.107, y: 0, z: 14.114}
      sizes:
      - !Vector3 {x: 0.826, y: 0.826, z: 0.826}
      rotations: [0]
  21: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.477, y: 0, z: 24.905}
      rotations: [89.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.75, y: 0, z: 23.234}
      sizes:
      - !Vector3 {x: 1.671, y: 1.671, z: 1.671}
      rotations: [0]
  22: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.542, y: 0, z: 9.741}
      rotations: [50.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.3, y: 0, z: 13.536}
      sizes:
      - !Vector3 {x: 0.931, y: 0.931, z: 0.931}
      rotations: [0]
  23: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.737, y: 0, z: 29.241}
      rotations: [122.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.067, y: 0, z: 26.386}
      sizes:
      - !Vector3 {x: 2.127, y: 2.127, z: 2.127}
      rotations: [0]
  24: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.738, y: 0, z: 17.308}
      rotations: [220.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.404, y: 0, z: 13.415}
      sizes:
      - !Vector3 {x: 1.081, y: 1.081, z: 1.081}
      rotations: [0]
  25: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.637, y: 1.264, z: 22.591}
      rotations: [98.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.755, y: 0, z: 22.591}
      sizes:
      - !Vector3 {x: 0.824, y: 0.824, z: 0.824}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.637, y: 0, z: 23.763}
      sizes:
      - !Vector3 {x: 2.413, y: 1.264, z: 5.324}
      rotations: [0]
      colors:
      - !RGB {r: 91, g: 97, b: 11}
  26: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.961, y: 1.004, z: 23.061}
      rotations: [53.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.348, y: 0, z: 23.061}
      sizes:
      - !Vector3 {x: 0.98, y: 0.98, z: 0.98}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.363, y: 0, z: 23.061}
      sizes:
      - !Vector3 {x: 3.359, y: 1.004, z: 2.428}
      rotations: [90]
      colors:
      - !RGB {r: 179, g: 179, b: 179}
  27: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.202, y: 0, z: 32.187}
      rotations: [319.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.718, y: 0, z: 39.083}
      sizes:
      - !Vector3 {x: 1.322, y: 1.322, z: 1.322}
      rotations: [0]
  28: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.548, y: 0, z: 21.478}
      rotations: [74.6]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.755, y: 0, z: 21.478}
      sizes:
      - !Vector3 {x: 0.831, y: 0.831, z: 0.831}
      rotations: [0]
  29: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.114, y: 1.445, z: 11.057}
      rotations: [22.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.752, y: 0, z: 19.246}
      sizes:
      - !Vector3 {x: 0.812, y: 0.812, z: 0.812}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.563, y: 0, z: 11.936}
      sizes:
      - !Vector3 {x: 2.386, y: 1.445, z: 4.973}
      rotations: [299.52]
      colors:
      - !RGB {r: 126, g: 207, b: 101}
  30: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.848, y: 1.107, z: 10.319}
      rotations: [166.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.848, y: 0, z: 2.302}
      sizes:
      - !Vector3 {x: 0.852, y: 0.852, z: 0.852}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.333, y: 0, z: 10.319}
      sizes:
      - !Vector3 {x: 1.294, y: 1.107, z: 12.337}
      rotations: [90]
      colors:
      - !RGB {r: 178, g: 231, b: 26}
  31: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.054, y: 0, z: 12.276}
      rotations: [105.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.303, y: 0, z: 11.736}
      sizes:
      - !Vector3 {x: 2.083, y: 2.083, z: 2.083}
      rotations: [0]
  32: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.926, y: 0, z: 17.717}
      rotations: [8.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.367, y: 0, z: 26.514}
      sizes:
      - !Vector3 {x: 0.924, y: 0.924, z: 0.924}
      rotations: [0]
  33: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.215, y: 0, z: 28.12}
      rotations: [97.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.736, y: 0, z: 29.546}
      sizes:
      - !Vector3 {x: 1.207, y: 1.207, z: 1.207}
      rotations: [0]
  34: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.039, y: 0, z: 6.495}
      rotations: [49.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.35, y: 0, z: 10.229}
      sizes:
      - !Vector3 {x: 1.941, y: 1.941, z: 1.941}
      rotations: [0]
  35: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.75, y: 0, z: 1.058}
      rotations: [341.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.75, y: 0, z: 11.693}
      sizes:
      - !Vector3 {x: 0.839, y: 0.839, z: 0.839}
      rotations: [0]
  36: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.472, y: 0, z: 36.319}
      rotations: [157.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.085, y: 0, z: 27.929}
      sizes:
      - !Vector3 {x: 1.677, y: 1.677, z: 1.677}
      rotations: [0]
  37: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.55, y: 0, z: 20.008}
      rotations: [346.6]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.55, y: 0, z: 29.984}
      sizes:
      - !Vector3 {x: 1.433, y: 1.433, z: 1.433}
      rotations: [0]
  38: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.505, y: 0, z: 26.406}
      rotations: [170.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.91, y: 0, z: 17.026}
      sizes:
      - !Vector3 {x: 0.858, y: 0.858, z: 0.858}
      rotations: [0]
  39: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.156, y: 0.56, z: 28.929}
      rotations: [149.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 39.06, y: 0, z: 23.844}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.129, y: 0, z: 29.977}
      sizes:
      - !Vector3 {x: 1.278, y: 0.56, z: 5.131}
      rotations: [315.56]
      colors:
      - !RGB {r: 205, g: 205, b: 205}
  40: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.385, y: 0, z: 17.499}
      rotations: [259.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.445, y: 0, z: 13.128}
      sizes:
      - !Vector3 {x: 1.413, y: 1.413, z: 1.413}
      rotations: [0]
  41: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.408, y: 0, z: 9.865}
      rotations: [345.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.902, y: 0, z: 19.196}
      sizes:
      - !Vector3 {x: 0.86, y: 0.86, z: 0.86}
      rotations: [0]
  42: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.125, y: 0, z: 26.813}
      rotations: [62.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.893, y: 0, z: 29.24}
      sizes:
      - !Vector3 {x: 1.238, y: 1.238, z: 1.238}
      rotations: [0]
  43: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.335, y: 0, z: 7.766}
      rotations: [338.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.368, y: 0, z: 16.034}
      sizes:
      - !Vector3 {x: 2.058, y: 2.058, z: 2.058}
      rotations: [0]
  44: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.335, y: 0, z: 16.269}
      rotations: [351.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.616, y: 0, z: 27.263}
      sizes:
      - !Vector3 {x: 0.93, y: 0.93, z: 0.93}
      rotations: [0]
  45: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.373, y: 0, z: 30.306}
      rotations: [227.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.145, y: 0, z: 21.242}
      sizes:
      - !Vector3 {x: 0.911, y: 0.911, z: 0.911}
      rotations: [0]
  46: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.026, y: 0, z: 10.068}
      rotations: [260.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.095, y: 0, z: 10.068}
      sizes:
      - !Vector3 {x: 1.029, y: 1.029, z: 1.029}
      rotations: [0]
  47: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.821, y: 0, z: 27.954}
      rotations: [11.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.481, y: 0, z: 39.101}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
  48: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.586, y: 0, z: 23.113}
      rotations: [55.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.586, y: 0, z: 34.692}
      sizes:
      - !Vector3 {x: 0.984, y: 0.984, z: 0.984}
      rotations: [0]
  49: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.719, y: 0, z: 24.374}
      rotations: [24.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.719, y: 0, z: 39.334}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
  50: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.566, y: 1.19, z: 16.538}
      rotations: [55.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.833, y: 0, z: 24.908}
      sizes:
      - !Vector3 {x: 1.606, y: 1.606, z: 1.606}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.727, y: 0, z: 16.314}
      sizes:
      - !Vector3 {x: 2.679, y: 1.19, z: 2.249}
      rotations: [324.41]
      colors:
      - !RGB {r: 216, g: 216, b: 216}
  51: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.996, y: 0, z: 23.033}
      rotations: [180.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.996, y: 0, z: 12.916}
      sizes:
      - !Vector3 {x: 1.458, y: 1.458, z: 1.458}
      rotations: [0]
  52: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.928, y: 0, z: 17.556}
      rotations: [124.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.421, y: 0, z: 13.847}
      sizes:
      - !Vector3 {x: 1.583, y: 1.583, z: 1.583}
      rotations: [0]
  53: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.049, y: 0.7, z: 14.226}
      rotations: [3.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.705, y: 0, z: 28.447}
      sizes:
      - !Vector3 {x: 1.221, y: 1.221, z: 1.221}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.392, y: 0, z: 13.918}
      sizes:
      - !Vector3 {x: 1.811, y: 0.7, z: 11.108}
      rotations: [311.96]
      colors:
      - !RGB {r: 186, g: 186, b: 186}
  54: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.063, y: 0, z: 17.359}
      rotations: [351.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.063, y: 0, z: 27.424}
      sizes:
      - !Vector3 {x: 0.982, y: 0.982, z: 0.982}
      rotations: [0]
  55: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.098, y: 0, z: 27.792}
      rotations: [69.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.009, y: 0, z: 32.743}
      sizes:
      - !Vector3 {x: 1.816, y: 1.816, z: 1.816}
      rotations: [0]
  56: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.454, y: 0, z: 1.358}
      rotations: [275.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.568, y: 0, z: 1.358}
      sizes:
      - !Vector3 {x: 0.886, y: 0.886, z: 0.886}
      rotations: [0]
  57: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.23, y: 0, z: 3.809}
      rotations: [40.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.209, y: 0, z: 16.234}
      sizes:
      - !Vector3 {x: 2.022, y: 2.022, z: 2.022}
      rotations: [0]
  58: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.983, y: 0, z: 20.236}
      rotations: [76.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.529, y: 0, z: 12.322}
      sizes:
      - !Vector3 {x: 1.655, y: 1.655, z: 1.655}
      rotations: [0]
  59: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.037, y: 0, z: 34.478}
      rotations: [209.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.682, y: 0, z: 23.966}
      sizes:
      - !Vector3 {x: 2.132, y: 2.132, z: 2.132}
      rotations: [0]
  60: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.516, y: 0, z: 17.696}
      rotations: [219.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 4.385, y: 0, z: 6.785}
      sizes:
      - !Vector3 {x: 1.366, y: 1.366, z: 1.366}
      rotations: [0]
  61: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.771, y: 0, z: 28.763}
      rotations: [129.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.716, y: 0, z: 22.721}
      sizes:
      - !Vector3 {x: 0.868, y: 0.868, z: 0.868}
      rotations: [0]
  62: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.882, y: 0, z: 22.646}
      rotations: [138.53]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.412, y: 0, z: 8.41}
      sizes:
      - !Vector3 {x: 1.929, y: 1.929, z: 1.929}
      rotations: [0]
  63: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.606, y: 0.47, z: 24.469}
      rotations: [225.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.054, y: 0, z: 24.469}
      sizes:
      - !Vector3 {x: 2.162, y: 2.162, z: 2.162}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.214, y: 0, z: 24.602}
      sizes:
      - !Vector3 {x: 2.994, y: 0.47, z: 4.223}
      rotations: [257.66]
      colors:
      - !RGB {r: 82, g: 82, b: 82}
  64: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.493, y: 0, z: 23.7}
      rotations: [305.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.493, y: 0, z: 37.406}
      sizes:
      - !Vector3 {x: 1.2, y: 1.2, z: 1.2}
      rotations: [0]
  65: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.053, y: 0, z: 11.599}
      rotations: [50.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.919, y: 0, z: 19.073}
      sizes:
      - !Vector3 {x: 1.557, y: 1.557, z: 1.557}
      rotations: [0]
  66: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.684, y: 0.862, z: 33.905}
      rotations: [147.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.204, y: 0, z: 22.317}
      sizes:
      - !Vector3 {x: 1.265, y: 1.265, z: 1.265}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.496, y: 0, z: 34.598}
      sizes:
      - !Vector3 {x: 2.056, y: 0.862, z: 4.976}
      rotations: [120.22]
      colors:
      - !RGB {r: 209, g: 173, b: 209}
  67: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.211, y: 0, z: 2.349}
      rotations: [353.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.713, y: 0, z: 2.349}
      sizes:
      - !Vector3 {x: 1.208, y: 1.208, z: 1.208}
      rotations: [0]
  68: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.088, y: 0, z: 19.476}
      rotations: [284.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.439, y: 0, z: 20.252}
      sizes:
      - !Vector3 {x: 2.331, y: 2.331, z: 2.331}
      rotations: [0]
  69: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.443, y: 0, z: 26.496}
      rotations: [262.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.536, y: 0, z: 26.496}
      sizes:
      - !Vector3 {x: 1.534, y: 1.534, z: 1.534}
      rotations: [0]
  70: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.992, y: 0, z: 23.645}
      rotations: [82.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.436, y: 0, z: 25.175}
      sizes:
      - !Vector3 {x: 1.47, y: 1.47, z: 1.47}
      rotations: [0]
  71: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.792, y: 0, z: 21.719}
      rotations: [317.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.347, y: 0, z: 36.542}
      sizes:
      - !Vector3 {x: 0.84, y: 0.84, z: 0.84}
      rotations: [0]
  72: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.56, y: 0, z: 31.57}
      rotations: [303.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.253, y: 0, z: 37.953}
      sizes:
      - !Vector3 {x: 2.013, y: 2.013, z: 2.013}
      rotations: [0]
  73: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.425, y: 0, z: 27.968}
      rotations: [250.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.928, y: 0, z: 27.968}
      sizes:
      - !Vector3 {x: 0.985, y: 0.985, z: 0.985}
      rotations: [0]
  74: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.599, y: 0, z: 17.181}
      rotations: [8.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.452, y: 0, z: 29.756}
      sizes:
      - !Vector3 {x: 2.215, y: 2.215, z: 2.215}
      rotations: [0]
  75: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.894, y: 0, z: 21.455}
      rotations: [177.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.894, y: 0, z: 7.4}
      sizes:
      - !Vector3 {x: 1.222, y: 1.222, z: 1.222}
      rotations: [0]
  76: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.142, y: 0.221, z: 15.269}
      rotations: [302.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.097, y: 0, z: 18.98}
      sizes:
      - !Vector3 {x: 1.935, y: 1.935, z: 1.935}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.166, y: 0, z: 13.354}
      sizes:
      - !Vector3 {x: 2.766, y: 0.221, z: 6.635}
      rotations: [207]
      colors:
      - !RGB {r: 6, g: 217, b: 229}
  77: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.737, y: 1.334, z: 18.727}
      rotations: [283.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.945, y: 0, z: 22.615}
      sizes:
      - !Vector3 {x: 1.96, y: 1.96, z: 1.96}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.047, y: 0, z: 19.667}
      sizes:
      - !Vector3 {x: 2.8, y: 1.334, z: 6.914}
      rotations: [198.25]
      colors:
      - !RGB {r: 177, g: 14, b: 95}
  78: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.932, y: 0, z: 37.155}
      rotations: [214.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.99, y: 0, z: 18.094}
      sizes:
      - !Vector3 {x: 1.569, y: 1.569, z: 1.569}
      rotations: [0]
  79: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.567, y: 0, z: 1.202}
      rotations: [33.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.154, y: 0, z: 21.476}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
  80: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.282, y: 0, z: 15.159}
      rotations: [190.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.333, y: 0, z: 5.894}
      sizes:
      - !Vector3 {x: 1.321, y: 1.321, z: 1.321}
      rotations: [0]
  81: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.796, y: 0, z: 29.279}
      rotations: [50.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.619, y: 0, z: 39.009}
      sizes:
      - !Vector3 {x: 0.822, y: 0.822, z: 0.822}
      rotations: [0]
  82: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.799, y: 0, z: 32.46}
      rotations: [199.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.694, y: 0, z: 17.836}
      sizes:
      - !Vector3 {x: 1.623, y: 1.623, z: 1.623}
      rotations: [0]
  83: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.31, y: 0, z: 14.151}
      rotations: [128.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.464, y: 0, z: 14.151}
      sizes:
      - !Vector3 {x: 1.095, y: 1.095, z: 1.095}
      rotations: [0]
  84: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.146, y: 0, z: 16.831}
      rotations: [355.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.146, y: 0, z: 31.967}
      sizes:
      - !Vector3 {x: 0.82, y: 0.82, z: 0.82}
      rotations: [0]
  85: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.748, y: 1.218, z: 23.268}
      rotations: [18.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.644, y: 0, z: 38.157}
      sizes:
      - !Vector3 {x: 1.738, y: 1.738, z: 1.738}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.956, y: 0, z: 22.952}
      sizes:
      - !Vector3 {x: 2.858, y: 1.218, z: 8.184}
      rotations: [284.66]
      colors:
      - !RGB {r: 211, g: 211, b: 211}
  86: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.743, y: 0.801, z: 34.126}
      rotations: [283.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.433, y: 0, z: 33.088}
      sizes:
      - !Vector3 {x: 2.328, y: 2.328, z: 2.328}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.758, y: 0, z: 34.127}
      sizes:
      - !Vector3 {x: 2.492, y: 0.801, z: 1.446}
      rotations: [265.54]
      colors:
      - !RGB {r: 147, g: 147, b: 147}
  87: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.504, y: 0, z: 13.662}
      rotations: [9.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.291, y: 0, z: 30.228}
      sizes:
      - !Vector3 {x: 1.252, y: 1.252, z: 1.252}
      rotations: [0]
  88: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.308, y: 0, z: 32.613}
      rotations: [87.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.518, y: 0, z: 32.613}
      sizes:
      - !Vector3 {x: 0.939, y: 0.939, z: 0.939}
      rotations: [0]
  89: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.91, y: 0, z: 36.643}
      rotations: [292.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.073, y: 0, z: 15.156}
      sizes:
      - !Vector3 {x: 0.995, y: 0.995, z: 0.995}
      rotations: [0]
  90: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.788, y: 0, z: 7.175}
      rotations: [12.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.788, y: 0, z: 25.964}
      sizes:
      - !Vector3 {x: 1.538, y: 1.538, z: 1.538}
      rotations: [0]
  91: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.018, y: 0, z: 22.276}
      rotations: [221.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.957, y: 0, z: 3.125}
      sizes:
      - !Vector3 {x: 1.931, y: 1.931, z: 1.931}
      rotations: [0]
  92: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.725, y: 0, z: 13.241}
      rotations: [173.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.73, y: 0, z: 24.785}
      sizes:
      - !Vector3 {x: 1.773, y: 1.773, z: 1.773}
      rotations: [0]
  93: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.485, y: 0, z: 15.321}
      rotations: [31.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.836, y: 0, z: 32.74}
      sizes:
      - !Vector3 {x: 1.727, y: 1.727, z: 1.727}
      rotations: [0]
  94: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.499, y: 0, z: 7.072}
      rotations: [87.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.839, y: 0, z: 7.072}
      sizes:
      - !Vector3 {x: 1.856, y: 1.856, z: 1.856}
      rotations: [0]
  95: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.289, y: 0, z: 5.674}
      rotations: [0.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.289, y: 0, z: 24.336}
      sizes:
      - !Vector3 {x: 2.353, y: 2.353, z: 2.353}
      rotations: [0]
  96: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.161, y: 0, z: 8.86}
      rotations: [295.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.161, y: 0, z: 32.014}
      sizes:
      - !Vector3 {x: 1.298, y: 1.298, z: 1.298}
      rotations: [0]
  97: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.538, y: 0, z: 26.216}
      rotations: [285.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.403, y: 0, z: 34.716}
      sizes:
      - !Vector3 {x: 1.162, y: 1.162, z: 1.162}
      rotations: [0]
  98: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.673, y: 1.071, z: 10.734}
      rotations: [21.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.704, y: 0, z: 32.623}
      sizes:
      - !Vector3 {x: 1.851, y: 1.851, z: 1.851}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.487, y: 0, z: 9.39}
      sizes:
      - !Vector3 {x: 2.67, y: 1.071, z: 5.453}
      rotations: [7.88]
      colors:
      - !RGB {r: 141, g: 15, b: 18}
  99: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.461, y: 0, z: 15.751}
      rotations: [236.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.208, y: 0, z: 7.474}
      sizes:
      - !Vector3 {x: 1.454, y: 1.454, z: 1.454}
      rotations: [0]
  100: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.354, y: 0, z: 11.174}
      rotations: [57.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.353, y: 0, z: 22.224}
      sizes:
      - !Vector3 {x: 1.873, y: 1.873, z: 1.873}
      rotations: [0]
  101: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.817, y: 0, z: 23.93}
      rotations: [170.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.817, y: 0, z: 3.702}
      sizes:
      - !Vector3 {x: 2.097, y: 2.097, z: 2.097}
      rotations: [0]
  102: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.934, y: 0, z: 6.238}
      rotations: [130.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.095, y: 0, z: 20.815}
      sizes:
      - !Vector3 {x: 2.146, y: 2.146, z: 2.146}
      rotations: [0]
  103: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.5, y: 0, z: 5.382}
      rotations: [332.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.494, y: 0, z: 28.677}
      sizes:
      - !Vector3 {x: 1.804, y: 1.804, z: 1.804}
      rotations: [0]
  104: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.861, y: 0, z: 5.439}
      rotations: [12.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.861, y: 0, z: 26.454}
      sizes:
      - !Vector3 {x: 1.322, y: 1.322, z: 1.322}
      rotations: [0]
  105: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.527, y: 0, z: 27.194}
      rotations: [263.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.637, y: 0, z: 14.06}
      sizes:
      - !Vector3 {x: 1.156, y: 1.156, z: 1.156}
      rotations: [0]
  106: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.482, y: 0.791, z: 33.131}
      rotations: [106.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.061, y: 0, z: 33.131}
      sizes:
      - !Vector3 {x: 1.456, y: 1.456, z: 1.456}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.078, y: 0, z: 33.131}
      sizes:
      - !Vector3 {x: 2.169, y: 0.791, z: 9.038}
      rotations: [90]
      colors:
      - !RGB {r: 78, g: 120, b: 250}
  107: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.986, y: 0, z: 5.17}
      rotations: [192.38]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.569, y: 0, z: 5.17}
      sizes:
      - !Vector3 {x: 1.772, y: 1.772, z: 1.772}
      rotations: [0]
  108: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.045, y: 0, z: 35.365}
      rotations: [90.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.045, y: 0, z: 13.775}
      sizes:
      - !Vector3 {x: 1.028, y: 1.028, z: 1.028}
      rotations: [0]
  109: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.204, y: 0, z: 26.445}
      rotations: [23.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.99, y: 0, z: 14.727}
      sizes:
      - !Vector3 {x: 1.818, y: 1.818, z: 1.818}
      rotations: [0]
  110: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.376, y: 0, z: 38.763}
      rotations: [356.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.881, y: 0, z: 16.135}
      sizes:
      - !Vector3 {x: 1.985, y: 1.985, z: 1.985}
      rotations: [0]
  111: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.429, y: 0, z: 24.319}
      rotations: [280.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.643, y: 0, z: 7.249}
      sizes:
      - !Vector3 {x: 1.038, y: 1.038, z: 1.038}
      rotations: [0]
  112: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.4, y: 0, z: 7.721}
      rotations: [330.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.861, y: 0, z: 28.968}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
  113: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.643, y: 0, z: 13.576}
      rotations: [105.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.71, y: 0, z: 6.762}
      sizes:
      - !Vector3 {x: 1.597, y: 1.597, z: 1.597}
      rotations: [0]
  114: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.391, y: 0, z: 11.297}
      rotations: [257.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.723, y: 0, z: 11.297}
      sizes:
      - !Vector3 {x: 1.829, y: 1.829, z: 1.829}
      rotations: [0]
  115: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.164, y: 0, z: 21.106}
      rotations: [211.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.49, y: 0, z: 21.106}
      sizes:
      - !Vector3 {x: 2.136, y: 2.136, z: 2.136}
      rotations: [0]
  116: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.361, y: 0, z: 35.269}
      rotations: [165.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.361, y: 0, z: 17.205}
      sizes:
      - !Vector3 {x: 0.828, y: 0.828, z: 0.828}
      rotations: [0]
  117: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.23, y: 0, z: 29.113}
      rotations: [93.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.799, y: 0, z: 21.035}
      sizes:
      - !Vector3 {x: 1.913, y: 1.913, z: 1.913}
      rotations: [0]
  118: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.45, y: 0, z: 11.873}
      rotations: [188.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.746, y: 0, z: 9.595}
      sizes:
      - !Vector3 {x: 1.639, y: 1.639, z: 1.639}
      rotations: [0]
  119: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.299, y: 1.401, z: 23.111}
      rotations: [0.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.268, y: 0, z: 34.867}
      sizes:
      - !Vector3 {x: 1.805, y: 1.805, z: 1.805}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.007, y: 0, z: 22.734}
      sizes:
      - !Vector3 {x: 2.184, y: 1.401, z: 5.55}
      rotations: [298.06]
      colors:
      - !RGB {r: 40, g: 212, b: 29}
  120: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.99, y: 0.821, z: 11.859}
      rotations: [167.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.248, y: 0, z: 4.758}
      sizes:
      - !Vector3 {x: 1.912, y: 1.912, z: 1.912}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.21, y: 0, z: 8.533}
      sizes:
      - !Vector3 {x: 0.661, y: 1.02, z: 0.279}
      rotations: [9.1]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.882, y: 0, z: 8.818}
      sizes:
      - !Vector3 {x: 0.661, y: 1.02, z: 0.279}
      rotations: [124.93]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.865, y: 0, z: 11.807}
      sizes:
      - !Vector3 {x: 2.99, y: 0.821, z: 2.153}
      rotations: [67.46]
      colors:
      - !RGB {r: 60, g: 107, b: 239}
  121: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.702, y: 0, z: 4.396}
      rotations: [5.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.3, y: 0, z: 8.261}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.476, y: 0, z: 7.329}
      sizes:
      - !Vector3 {x: 1.357, y: 0, z: 2.455}
      rotations: [40.69]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.497, y: 0, z: 7.966}
      sizes:
      - !Vector3 {x: 1.357, y: 0, z: 2.512}
      rotations: [103.48]
  122: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.3, y: 0, z: 8.999}
      rotations: [269.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.188, y: 0, z: 6.632}
      sizes:
      - !Vector3 {x: 2.076, y: 2.076, z: 2.076}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.355, y: 0, z: 10.023}
      sizes:
      - !Vector3 {x: 0.689, y: 7.176, z: 1.483}
      rotations: [209.12]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.512, y: 0, z: 8.104}
      sizes:
      - !Vector3 {x: 0.689, y: 7.176, z: 2.069}
      rotations: [150.1]
  123: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.889, y: 0, z: 32.243}
      rotations: [7.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.008, y: 0, z: 37.603}
      sizes:
      - !Vector3 {x: 1.948, y: 1.948, z: 1.948}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.952, y: 0, z: 34.031}
      sizes:
      - !Vector3 {x: 0.717, y: 0.578, z: 0.428}
      rotations: [295.27]
      colors:
      - !RGB {r: 232, g: 157, b: 219}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.221, y: 0, z: 33.644}
      sizes:
      - !Vector3 {x: 0.717, y: 0.578, z: 0.317}
      rotations: [182.53]
      colors:
      - !RGB {r: 232, g: 157, b: 219}
  124: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.755, y: 1.418, z: 18.341}
      rotations: [302.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.905, y: 0, z: 21.572}
      sizes:
      - !Vector3 {x: 0.825, y: 0.825, z: 0.825}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.633, y: 0, z: 18.248}
      sizes:
      - !Vector3 {x: 0.223, y: 5.701, z: 1.881}
      rotations: [349.55]
      colors:
      - !RGB {r: 145, g: 145, b: 145}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.41, y: 0, z: 19.85}
      sizes:
      - !Vector3 {x: 0.223, y: 5.701, z: 2.06}
      rotations: [58.9]
      colors:
      - !RGB {r: 145, g: 145, b: 145}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.686, y: 0, z: 16.119}
      sizes:
      - !Vector3 {x: 1.64, y: 1.418, z: 7.481}
      rotations: [139]
      colors:
      - !RGB {r: 178, g: 178, b: 178}
  125: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.289, y: 0.827, z: 29.207}
      rotations: [246.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.15, y: 0, z: 28.606}
      sizes:
      - !Vector3 {x: 1.958, y: 1.958, z: 1.958}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.75, y: 0, z: 27.566}
      sizes:
      - !Vector3 {x: 0.794, y: 3.424, z: 0.846}
      rotations: [60.8]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.827, y: 0, z: 28.647}
      sizes:
      - !Vector3 {x: 0.794, y: 3.424, z: 0.668}
      rotations: [299.2]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.285, y: 0, z: 29.305}
      sizes:
      - !Vector3 {x: 3.792, y: 0.827, z: 5.619}
      rotations: [264.4]
      colors:
      - !RGB {r: 69, g: 76, b: 78}
  126: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.564, y: 0, z: 16.234}
      rotations: [270.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.371, y: 0, z: 15.228}
      sizes:
      - !Vector3 {x: 1.329, y: 1.329, z: 1.329}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.907, y: 0, z: 14.676}
      sizes:
      - !Vector3 {x: 1.162, y: 3.135, z: 0.934}
      rotations: [10.42]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.433, y: 0, z: 15.984}
      sizes:
      - !Vector3 {x: 1.162, y: 3.135, z: 0.823}
      rotations: [307.36]
  127: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.234, y: 0, z: 15.509}
      rotations: [192.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.883, y: 0, z: 8.75}
      sizes:
      - !Vector3 {x: 1.786, y: 1.786, z: 1.786}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.579, y: 0, z: 10.156}
      sizes:
      - !Vector3 {x: 0.326, y: 1.5, z: 0.582}
      rotations: [138.25]
      colors:
      - !RGB {r: 86, g: 145, b: 122}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.244, y: 0, z: 10.165}
      sizes:
      - !Vector3 {x: 0.326, y: 1.5, z: 0.605}
      rotations: [41.7]
      colors:
      - !RGB {r: 86, g: 145, b: 122}
  128: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.729, y: 0, z: 12.905}
      rotations: [341.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.558, y: 0, z: 19.638}
      sizes:
      - !Vector3 {x: 0.842, y: 0.842, z: 0.842}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.367, y: 0, z: 17.279}
      sizes:
      - !Vector3 {x: 2.161, y: 0, z: 0.673}
      rotations: [26.89]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.632, y: 0, z: 17.358}
      sizes:
      - !Vector3 {x: 2.161, y: 0, z: 0.497}
      rotations: [153.11]
  129: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.818, y: 0, z: 25.589}
      rotations: [301.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.634, y: 0, z: 31.835}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.376, y: 0, z: 27.261}
      sizes:
      - !Vector3 {x: 0.262, y: 7.09, z: 2.805}
      rotations: [16.48]
      colors:
      - !RGB {r: 65, g: 65, b: 65}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.457, y: 0, z: 28.903}
      sizes:
      - !Vector3 {x: 0.262, y: 7.09, z: 3.115}
      rotations: [83.25]
      colors:
      - !RGB {r: 65, g: 65, b: 65}
  130: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.031, y: 0.708, z: 16.559}
      rotations: [56.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.081, y: 0, z: 21.852}
      sizes:
      - !Vector3 {x: 1.435, y: 1.435, z: 1.435}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.481, y: 0, z: 19.532}
      sizes:
      - !Vector3 {x: 0.183, y: 2.912, z: 0.904}
      rotations: [128.13]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.941, y: 0, z: 15.134}
      sizes:
      - !Vector3 {x: 1.386, y: 0.708, z: 5.065}
      rotations: [37.42]
      colors:
      - !RGB {r: 148, g: 77, b: 63}
  131: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.559, y: 0, z: 36.104}
      rotations: [186.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.64, y: 0, z: 28.121}
      sizes:
      - !Vector3 {x: 1.144, y: 1.144, z: 1.144}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.665, y: 0, z: 31.883}
      sizes:
      - !Vector3 {x: 0.561, y: 5.403, z: 2.583}
      rotations: [260.52]
  132: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.082, y: 0.557, z: 9.201}
      rotations: [8.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.899, y: 0, z: 15.37}
      sizes:
      - !Vector3 {x: 1.231, y: 1.231, z: 1.231}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.931, y: 0, z: 13.969}
      sizes:
      - !Vector3 {x: 0.255, y: 9.963, z: 0.825}
      rotations: [294.01]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.14, y: 0, z: 9.465}
      sizes:
      - !Vector3 {x: 3.064, y: 0.557, z: 2.267}
      rotations: [192.56]
      colors:
      - !RGB {r: 130, g: 154, b: 219}
  133: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.136, y: 0, z: 21.772}
      rotations: [254.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.549, y: 0, z: 18.519}
      sizes:
      - !Vector3 {x: 1.293, y: 1.293, z: 1.293}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.421, y: 0, z: 20.3}
      sizes:
      - !Vector3 {x: 0.895, y: 4.281, z: 3.162}
      rotations: [297.71]
  134: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.28, y: 0, z: 8.504}
      rotations: [262.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.173, y: 0, z: 9.893}
      sizes:
      - !Vector3 {x: 2.419, y: 2.419, z: 2.419}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.379, y: 0, z: 10.056}
      sizes:
      - !Vector3 {x: 0.798, y: 0.67, z: 3.116}
      rotations: [167.01]
      colors:
      - !RGB {r: 242, g: 154, b: 6}
  135: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.073, y: 0, z: 27.031}
      rotations: [40.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.317, y: 0, z: 35.237}
      sizes:
      - !Vector3 {x: 0.966, y: 0.966, z: 0.966}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.477, y: 0, z: 31.217}
      sizes:
      - !Vector3 {x: 2.357, y: 0, z: 2.978}
      rotations: [269.36]
  136: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.463, y: 0, z: 25.672}
      rotations: [121.41]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.608, y: 0, z: 22.7}
      sizes:
      - !Vector3 {x: 0.957, y: 0.957, z: 0.957}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.07, y: 0, z: 24.353}
      sizes:
      - !Vector3 {x: 0.473, y: 4.466, z: 2.599}
      rotations: [169.27]
  137: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.115, y: 0, z: 38.133}
      rotations: [170.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.376, y: 0, z: 31.585}
      sizes:
      - !Vector3 {x: 0.971, y: 0.971, z: 0.971}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.91, y: 0, z: 33.905}
      sizes:
      - !Vector3 {x: 0.856, y: 1.992, z: 1.444}
      rotations: [269.49]
  138: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.232, y: 0, z: 21.381}
      rotations: [44.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.708, y: 0, z: 25.707}
      sizes:
      - !Vector3 {x: 1.726, y: 1.726, z: 1.726}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.725, y: 0, z: 22.788}
      sizes:
      - !Vector3 {x: 0.586, y: 0.703, z: 3.897}
      rotations: [132.25]
      colors:
      - !RGB {r: 190, g: 190, b: 190}
  139: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.904, y: 0, z: 21.924}
      rotations: [154.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.673, y: 0, z: 11.641}
      sizes:
      - !Vector3 {x: 2.216, y: 2.216, z: 2.216}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.827, y: 0, z: 15.435}
      sizes:
      - !Vector3 {x: 1.15, y: 0.581, z: 6.987}
      rotations: [247.84]
      colors:
      - !RGB {r: 47, g: 4, b: 141}
  140: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.613, y: 0, z: 26.822}
      rotations: [55.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.496, y: 0, z: 26.915}
      sizes:
      - !Vector3 {x: 0.81, y: 0.81, z: 0.81}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.736, y: 0, z: 25.512}
      sizes:
      - !Vector3 {x: 2.44, y: 0, z: 3.987}
      rotations: [180]
  141: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.155, y: 0, z: 38.124}
      rotations: [188.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.119, y: 0, z: 30.313}
      sizes:
      - !Vector3 {x: 0.812, y: 0.812, z: 0.812}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.45, y: 0, z: 32.998}
      sizes:
      - !Vector3 {x: 1.063, y: 0, z: 1.841}
      rotations: [270]
  142: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.331, y: 0, z: 1.235}
      rotations: [28.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.521, y: 0, z: 15.06}
      sizes:
      - !Vector3 {x: 0.803, y: 0.803, z: 0.803}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 10.173, y: 0, z: 10.141}
      sizes:
      - !Vector3 {x: 2.267, y: 0, z: 3.188}
      rotations: [270]
  143: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.224, y: 0.636, z: 9.114}
      rotations: [104.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.077, y: 0, z: 9.023}
      sizes:
      - !Vector3 {x: 0.938, y: 0.938, z: 0.938}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.065, y: 0, z: 8.884}
      sizes:
      - !Vector3 {x: 1.648, y: 0, z: 3.175}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.224, y: 0, z: 9.051}
      sizes:
      - !Vector3 {x: 3.326, y: 0.636, z: 8.746}
      rotations: [0.48]
      colors:
      - !RGB {r: 125, g: 125, b: 125}
  144: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.285, y: 0, z: 2.016}
      rotations: [308.72]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.053, y: 0, z: 11.628}
      sizes:
      - !Vector3 {x: 2.073, y: 2.073, z: 2.073}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.112, y: 0, z: 6.694}
      sizes:
      - !Vector3 {x: 2.06, y: 0, z: 5.594}
      rotations: [270]
  145: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.266, y: 0.402, z: 18.585}
      rotations: [263.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.59, y: 0, z: 16.355}
      sizes:
      - !Vector3 {x: 2.428, y: 2.428, z: 2.428}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.755, y: 0, z: 21.063}
      sizes:
      - !Vector3 {x: 0.451, y: 0.743, z: 11.471}
      rotations: [90]
      colors:
      - !RGB {r: 67, g: 163, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.736, y: 0, z: 18.063}
      sizes:
      - !Vector3 {x: 0.451, y: 0.743, z: 5.508}
      rotations: [180]
      colors:
      - !RGB {r: 67, g: 163, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.054, y: 0, z: 18.698}
      sizes:
      - !Vector3 {x: 2.47, y: 0.402, z: 2.399}
      rotations: [118.15]
      colors:
      - !RGB {r: 178, g: 104, b: 52}
  146: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.722, y: 0, z: 35.912}
      rotations: [53.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.077, y: 0, z: 39.259}
      sizes:
      - !Vector3 {x: 0.824, y: 0.824, z: 0.824}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.604, y: 0, z: 37.87}
      sizes:
      - !Vector3 {x: 0.806, y: 1.396, z: 4.22}
      rotations: [180]
  147: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.627, y: 0, z: 9.862}
      rotations: [72.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.298, y: 0, z: 13.244}
      sizes:
      - !Vector3 {x: 1.52, y: 1.52, z: 1.52}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.727, y: 0, z: 12.134}
      sizes:
      - !Vector3 {x: 0.519, y: 1.319, z: 3.976}
      rotations: [180]
  148: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.575, y: 0, z: 24.262}
      rotations: [305.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.951, y: 0, z: 23.784}
      sizes:
      - !Vector3 {x: 1.792, y: 1.792, z: 1.792}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.32, y: 0, z: 23.534}
      sizes:
      - !Vector3 {x: 0.12, y: 3.253, z: 4.31}
      rotations: [0]
  149: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.813, y: 0, z: 36.277}
      rotations: [305.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.947, y: 0, z: 27.716}
      sizes:
      - !Vector3 {x: 0.984, y: 0.984, z: 0.984}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.789, y: 0, z: 34.378}
      sizes:
      - !Vector3 {x: 1.191, y: 1.75, z: 15.489}
      rotations: [270]
      colors:
      - !RGB {r: 176, g: 182, b: 235}
  150: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.697, y: 0.337, z: 22.811}
      rotations: [96.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.8, y: 0, z: 22.811}
      sizes:
      - !Vector3 {x: 1.058, y: 1.058, z: 1.058}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.51, y: 0, z: 22.749}
      sizes:
      - !Vector3 {x: 0.589, y: 2.014, z: 1.334}
      rotations: [355.35]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.697, y: 0, z: 28.55}
      sizes:
      - !Vector3 {x: 0.589, y: 2.014, z: 0.437}
      rotations: [322.12]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.001, y: 0, z: 28.714}
      sizes:
      - !Vector3 {x: 0.589, y: 2.014, z: 0.352}
      rotations: [240.02]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 34.343, y: 0, z: 31.349}
      sizes:
      - !Vector3 {x: 0.589, y: 2.014, z: 1.348}
      rotations: [233.41]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.018, y: 0, z: 33.502}
      sizes:
      - !Vector3 {x: 0.589, y: 2.014, z: 1.303}
      rotations: [315.47]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.697, y: 0, z: 23.165}
      sizes:
      - !Vector3 {x: 1.732, y: 0.337, z: 2.595}
      rotations: [0]
      colors:
      - !RGB {r: 201, g: 183, b: 16}
  151: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.211, y: 0, z: 14.49}
      rotations: [271.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.282, y: 0, z: 16.205}
      sizes:
      - !Vector3 {x: 1.565, y: 1.565, z: 1.565}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.737, y: 0, z: 15.504}
      sizes:
      - !Vector3 {x: 0.39, y: 0.678, z: 0.934}
      rotations: [326.31]
      colors:
      - !RGB {r: 91, g: 172, b: 224}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.355, y: 0, z: 16.265}
      sizes:
      - !Vector3 {x: 0.39, y: 0.678, z: 1.062}
      rotations: [55.37]
      colors:
      - !RGB {r: 91, g: 172, b: 224}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 35.909, y: 0, z: 19.869}
      sizes:
      - !Vector3 {x: 0.39, y: 0.678, z: 0.995}
      rotations: [110.22]
      colors:
      - !RGB {r: 91, g: 172, b: 224}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.124, y: 0, z: 22.036}
      sizes:
      - !Vector3 {x: 0.39, y: 0.678, z: 1.136}
      rotations: [113.39]
      colors:
      - !RGB {r: 91, g: 172, b: 224}
  152: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.423, y: 0, z: 16.109}
      rotations: [336.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.72, y: 0, z: 22.325}
      sizes:
      - !Vector3 {x: 0.837, y: 0.837, z: 0.837}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.937, y: 0, z: 19.738}
      sizes:
      - !Vector3 {x: 0.525, y: 6.029, z: 1.291}
      rotations: [85.01]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.321, y: 0, z: 6.917}
      sizes:
      - !Vector3 {x: 0.525, y: 6.029, z: 1.462}
      rotations: [243.79]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.508, y: 0, z: 25.226}
      sizes:
      - !Vector3 {x: 0.525, y: 6.029, z: 1.244}
      rotations: [97.29]
  153: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.729, y: 0, z: 25.542}
      rotations: [108.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.905, y: 0, z: 21.996}
      sizes:
      - !Vector3 {x: 0.88, y: 0.88, z: 0.88}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.694, y: 0, z: 23.504}
      sizes:
      - !Vector3 {x: 0.619, y: 8.661, z: 3.19}
      rotations: [71.45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.826, y: 0, z: 18.469}
      sizes:
      - !Vector3 {x: 0.619, y: 8.661, z: 1.503}
      rotations: [247.81]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.218, y: 0, z: 18.482}
      sizes:
      - !Vector3 {x: 0.619, y: 8.661, z: 1.387}
      rotations: [294.75]
  154: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.886, y: 0, z: 15.41}
      rotations: [345.38]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.08, y: 0, z: 22.489}
      sizes:
      - !Vector3 {x: 0.849, y: 0.849, z: 0.849}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35.251, y: 0, z: 17.185}
      sizes:
      - !Vector3 {x: 1.163, y: 1.593, z: 2.01}
      rotations: [247.99]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.861, y: 0, z: 18.05}
      sizes:
      - !Vector3 {x: 1.163, y: 1.593, z: 1.681}
      rotations: [124.46]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 34.692, y: 0, z: 12.863}
      sizes:
      - !Vector3 {x: 1.163, y: 1.593, z: 1.87}
      rotations: [154.39]
  155: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.012, y: 0, z: 25.392}
      rotations: [98.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.968, y: 0, z: 25.392}
      sizes:
      - !Vector3 {x: 1.133, y: 1.133, z: 1.133}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.525, y: 0, z: 25.354}
      sizes:
      - !Vector3 {x: 0.771, y: 1.748, z: 4.199}
      rotations: [47.42]
      colors:
      - !RGB {r: 205, g: 205, b: 205}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.121, y: 0, z: 16.053}
      sizes:
      - !Vector3 {x: 0.771, y: 1.748, z: 4.492}
      rotations: [264.16]
      colors:
      - !RGB {r: 205, g: 205, b: 205}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.886, y: 0, z: 31.605}
      sizes:
      - !Vector3 {x: 0.771, y: 1.748, z: 1.941}
      rotations: [248.46]
      colors:
      - !RGB {r: 205, g: 205, b: 205}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.013, y: 0, z: 30.492}
      sizes:
      - !Vector3 {x: 0.771, y: 1.748, z: 2.151}
      rotations: [230.99]
      colors:
      - !RGB {r: 205, g: 205, b: 205}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 3.842, y: 0, z: 27.746}
      sizes:
      - !Vector3 {x: 0.771, y: 1.748, z: 4.531}
      rotations: [223.59]
      colors:
      - !RGB {r: 205, g: 205, b: 205}
  156: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.399, y: 0.683, z: 14.693}
      rotations: [295.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.335, y: 0, z: 21.995}
      sizes:
      - !Vector3 {x: 2.168, y: 2.168, z: 2.168}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.984, y: 0, z: 18.682}
      sizes:
      - !Vector3 {x: 0.881, y: 0.693, z: 3.963}
      rotations: [108.77]
      colors:
      - !RGB {r: 190, g: 58, b: 30}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.892, y: 0, z: 19.55}
      sizes:
      - !Vector3 {x: 0.881, y: 0.693, z: 1.588}
      rotations: [27.89]
      colors:
      - !RGB {r: 190, g: 58, b: 30}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.429, y: 0, z: 20.315}
      sizes:
      - !Vector3 {x: 0.881, y: 0.693, z: 1.313}
      rotations: [104.9]
      colors:
      - !RGB {r: 190, g: 58, b: 30}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.151, y: 0, z: 10.808}
      sizes:
      - !Vector3 {x: 0.881, y: 0.693, z: 1.766}
      rotations: [164.89]
      colors:
      - !RGB {r: 190, g: 58, b: 30}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.637, y: 0, z: 9.794}
      sizes:
      - !Vector3 {x: 0.881, y: 0.693, z: 1.446}
      rotations: [76.64]
      colors:
      - !RGB {r: 190, g: 58, b: 30}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.355, y: 0, z: 7.216}
      sizes:
      - !Vector3 {x: 0.881, y: 0.693, z: 1.569}
      rotations: [186.68]
      colors:
      - !RGB {r: 190, g: 58, b: 30}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.305, y: 0, z: 5.435}
      sizes:
      - !Vector3 {x: 0.881, y: 0.693, z: 1.999}
      rotations: [123.57]
      colors:
      - !RGB {r: 190, g: 58, b: 30}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.61, y: 0, z: 14.312}
      sizes:
      - !Vector3 {x: 2.822, y: 0.683, z: 2.274}
      rotations: [330.9]
      colors:
      - !RGB {r: 4, g: 243, b: 224}
  157: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.543, y: 0, z: 25.891}
      rotations: [30.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.677, y: 0, z: 32.575}
      sizes:
      - !Vector3 {x: 0.927, y: 0.927, z: 0.927}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.417, y: 0, z: 28.029}
      sizes:
      - !Vector3 {x: 1.191, y: 7.084, z: 3.735}
      rotations: [357.93]
      colors:
      - !RGB {r: 203, g: 203, b: 203}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.871, y: 0, z: 34.872}
      sizes:
      - !Vector3 {x: 1.191, y: 7.084, z: 1.81}
      rotations: [210.25]
      colors:
      - !RGB {r: 203, g: 203, b: 203}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.004, y: 0, z: 33.076}
      sizes:
      - !Vector3 {x: 1.191, y: 7.084, z: 1.929}
      rotations: [201.54]
      colors:
      - !RGB {r: 203, g: 203, b: 203}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.075, y: 0, z: 17.813}
      sizes:
      - !Vector3 {x: 1.191, y: 7.084, z: 3.409}
      rotations: [275.27]
      colors:
      - !RGB {r: 203, g: 203, b: 203}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.927, y: 0, z: 30.311}
      sizes:
      - !Vector3 {x: 1.191, y: 7.084, z: 3.561}
      rotations: [246.87]
      colors:
      - !RGB {r: 203, g: 203, b: 203}
  158: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.585, y: 0, z: 19.775}
      rotations: [135.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.817, y: 0, z: 14.851}
      sizes:
      - !Vector3 {x: 0.802, y: 0.802, z: 0.802}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.618, y: 0, z: 17.761}
      sizes:
      - !Vector3 {x: 1.004, y: 1.726, z: 1.119}
      rotations: [32.64]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.686, y: 0, z: 18.59}
      sizes:
      - !Vector3 {x: 1.004, y: 1.726, z: 0.925}
      rotations: [74.7]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.052, y: 0, z: 21.196}
      sizes:
      - !Vector3 {x: 1.004, y: 1.726, z: 2.891}
      rotations: [287]
  159: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.816, y: 0, z: 21.11}
      rotations: [19.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.99, y: 0, z: 30.324}
      sizes:
      - !Vector3 {x: 2.163, y: 2.163, z: 2.163}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.211, y: 0, z: 26.888}
      sizes:
      - !Vector3 {x: 0.895, y: 0.648, z: 3.76}
      rotations: [309.78]
      colors:
      - !RGB {r: 252, g: 146, b: 205}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.402, y: 0, z: 27.321}
      sizes:
      - !Vector3 {x: 0.895, y: 0.648, z: 3.867}
      rotations: [166.24]
      colors:
      - !RGB {r: 252, g: 146, b: 205}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.865, y: 0, z: 21.714}
      sizes:
      - !Vector3 {x: 0.895, y: 0.648, z: 3.783}
      rotations: [224.01]
      colors:
      - !RGB {r: 252, g: 146, b: 205}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.84, y: 0, z: 17.266}
      sizes:
      - !Vector3 {x: 0.895, y: 0.648, z: 4.62}
      rotations: [142.39]
      colors:
      - !RGB {r: 252, g: 146, b: 205}
  160: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.578, y: 0, z: 10.671}
      rotations: [26.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 37.773, y: 0, z: 13.087}
      sizes:
      - !Vector3 {x: 0.832, y: 0.832, z: 0.832}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 36.141, y: 0, z: 11.921}
      sizes:
      - !Vector3 {x: 0.837, y: 1.457, z: 0.361}
      rotations: [146.8]
  161: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.827, y: 0, z: 11.794}
      rotations: [205.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.355, y: 0, z: 6.662}
      sizes:
      - !Vector3 {x: 2.036, y: 2.036, z: 2.036}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.621, y: 0, z: 9.477}
      sizes:
      - !Vector3 {x: 0.262, y: 2.477, z: 1.212}
      rotations: [89.73]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 33.373, y: 0, z: 10.375}
      sizes:
      - !Vector3 {x: 0.262, y: 2.477, z: 1.488}
      rotations: [359.73]
  162: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.588, y: 0, z: 7.757}
      rotations: [46.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.181, y: 0, z: 13.087}
      sizes:
      - !Vector3 {x: 1.751, y: 1.751, z: 1.751}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.364, y: 0, z: 9.94}
      sizes:
      - !Vector3 {x: 0.638, y: 3.835, z: 0.905}
      rotations: [321.93]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.559, y: 0, z: 10.316}
      sizes:
      - !Vector3 {x: 0.638, y: 3.835, z: 0.125}
      rotations: [231.93]
  163: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.346, y: 0, z: 17.999}
      rotations: [249.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.198, y: 0, z: 17.809}
      sizes:
      - !Vector3 {x: 0.941, y: 0.941, z: 0.941}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.665, y: 0, z: 16.091}
      sizes:
      - !Vector3 {x: 0.673, y: 9.644, z: 4.237}
      rotations: [16.1]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.571, y: 0, z: 18.117}
      sizes:
      - !Vector3 {x: 0.673, y: 9.644, z: 1.826}
      rotations: [106.1]
  164: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.784, y: 0, z: 33.139}
      rotations: [256.8]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.549, y: 0, z: 32.616}
      sizes:
      - !Vector3 {x: 1.929, y: 1.929, z: 1.929}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.634, y: 0, z: 32.97}
      sizes:
      - !Vector3 {x: 1.328, y: 0, z: 1.402}
      rotations: [199.38]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.947, y: 0, z: 32.469}
      sizes:
      - !Vector3 {x: 1.328, y: 0, z: 0.963}
      rotations: [289.38]
  165: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.241, y: 0, z: 35.307}
      rotations: [123.93]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.604, y: 0, z: 32.748}
      sizes:
      - !Vector3 {x: 0.865, y: 0.865, z: 0.865}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.63, y: 0, z: 33.361}
      sizes:
      - !Vector3 {x: 2.043, y: 0, z: 3.319}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.812, y: 0, z: 35.02}
      sizes:
      - !Vector3 {x: 2.043, y: 0, z: 1.636}
      rotations: [270]
  166: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.044, y: 0, z: 12.905}
      rotations: [195.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.324, y: 0, z: 5.844}
      sizes:
      - !Vector3 {x: 1.703, y: 1.703, z: 1.703}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.929, y: 0, z: 9.357}
      sizes:
      - !Vector3 {x: 0.883, y: 0.701, z: 2.373}
      rotations: [270]
      colors:
      - !RGB {r: 53, g: 68, b: 146}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.281, y: 0, z: 11.031}
      sizes:
      - !Vector3 {x: 0.883, y: 0.701, z: 2.427}
      rotations: [0]
      colors:
      - !RGB {r: 53, g: 68, b: 146}
  167: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.772, y: 0, z: 22.867}
      rotations: [144.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.379, y: 0, z: 21.831}
      sizes:
      - !Vector3 {x: 1.524, y: 1.524, z: 1.524}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 5.119, y: 0, z: 22.625}
      sizes:
      - !Vector3 {x: 2.332, y: 0, z: 3.737}
      rotations: [166.68]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 3.931, y: 0, z: 20.423}
      sizes:
      - !Vector3 {x: 2.332, y: 0, z: 3.326}
      rotations: [256.68]
  168: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.362, y: 0, z: 22.747}
      rotations: [49.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.331, y: 0, z: 26.53}
      sizes:
      - !Vector3 {x: 1.213, y: 1.213, z: 1.213}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.829, y: 0, z: 26.094}
      sizes:
      - !Vector3 {x: 0.499, y: 2.156, z: 2.929}
      rotations: [165.7]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.289, y: 0, z: 24.676}
      sizes:
      - !Vector3 {x: 0.499, y: 2.156, z: 1.591}
      rotations: [75.7]
  169: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.934, y: 0, z: 15.134}
      rotations: [14.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.244, y: 0, z: 20.98}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.858, y: 0, z: 18.561}
      sizes:
      - !Vector3 {x: 0.462, y: 1.949, z: 3.889}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.662, y: 0, z: 17.391}
      sizes:
      - !Vector3 {x: 0.462, y: 1.949, z: 1.839}
      rotations: [180]
  170: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.165, y: 1.496, z: 26.61}
      rotations: [107.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.252, y: 0, z: 26.261}
      sizes:
      - !Vector3 {x: 1.385, y: 1.385, z: 1.385}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.993, y: 0, z: 27.511}
      sizes:
      - !Vector3 {x: 1.032, y: 2.811, z: 1.711}
      rotations: [180]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.165, y: 0, z: 27.577}
      sizes:
      - !Vector3 {x: 2.584, y: 1.496, z: 4.162}
      rotations: [180]
      colors:
      - !RGB {r: 229, g: 201, b: 232}
  171: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.119, y: 1.464, z: 18.164}
      rotations: [279.72]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.027, y: 0, z: 16.946}
      sizes:
      - !Vector3 {x: 0.905, y: 0.905, z: 0.905}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.997, y: 0, z: 18.189}
      sizes:
      - !Vector3 {x: 0.998, y: 4.602, z: 2.318}
      rotations: [339.93]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.792, y: 0, z: 19.059}
      sizes:
      - !Vector3 {x: 2.932, y: 1.464, z: 3.941}
      rotations: [339.93]
      colors:
      - !RGB {r: 86, g: 212, b: 195}
  172: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.409, y: 0.598, z: 25.877}
      rotations: [13.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.398, y: 0, z: 35.342}
      sizes:
      - !Vector3 {x: 1.051, y: 1.051, z: 1.051}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 8.416, y: 0, z: 31.269}
      sizes:
      - !Vector3 {x: 2.149, y: 0, z: 8.975}
      rotations: [90]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.409, y: 0, z: 26.786}
      sizes:
      - !Vector3 {x: 3.085, y: 0.598, z: 6.778}
      rotations: [180]
      colors:
      - !RGB {r: 180, g: 109, b: 146}
  173: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.605, y: 0.743, z: 23.968}
      rotations: [129.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.232, y: 0, z: 21.309}
      sizes:
      - !Vector3 {x: 1.034, y: 1.034, z: 1.034}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.915, y: 0, z: 22.323}
      sizes:
      - !Vector3 {x: 0.313, y: 3.053, z: 1.109}
      rotations: [49.37]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.759, y: 0, z: 23.789}
      sizes:
      - !Vector3 {x: 2.838, y: 0.743, z: 3.377}
      rotations: [319.37]
      colors:
      - !RGB {r: 32, g: 190, b: 47}
  174: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.939, y: 0.291, z: 27.8}
      rotations: [265.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.964, y: 0, z: 29.721}
      sizes:
      - !Vector3 {x: 1.467, y: 1.467, z: 1.467}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 32.459, y: 0, z: 29.355}
      sizes:
      - !Vector3 {x: 1.406, y: 0, z: 5.33}
      rotations: [17.51]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.713, y: 0, z: 27.871}
      sizes:
      - !Vector3 {x: 2.763, y: 0.291, z: 3.745}
      rotations: [107.51]
      colors:
      - !RGB {r: 134, g: 134, b: 134}
  175: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.75, y: 0.299, z: 27.929}
      rotations: [95.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.801, y: 0, z: 25.612}
      sizes:
      - !Vector3 {x: 1.155, y: 1.155, z: 1.155}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.987, y: 0, z: 27.622}
      sizes:
      - !Vector3 {x: 0.572, y: 8.785, z: 4.254}
      rotations: [180]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.75, y: 0, z: 27.739}
      sizes:
      - !Vector3 {x: 3.863, y: 0.299, z: 3.32}
      rotations: [180]
      colors:
      - !RGB {r: 36, g: 214, b: 33}
  176: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.334, y: 1.316, z: 28.983}
      rotations: [153.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.115, y: 0, z: 14.184}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.432, y: 0, z: 21.836}
      sizes:
      - !Vector3 {x: 2.308, y: 0, z: 15.809}
      rotations: [92.7]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.268, y: 0, z: 27.57}
      sizes:
      - !Vector3 {x: 3.84, y: 1.316, z: 9.278}
      rotations: [2.7]
      colors:
      - !RGB {r: 223, g: 210, b: 138}
  177: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.163, y: 0.482, z: 12.406}
      rotations: [6.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.663, y: 0, z: 10.43}
      sizes:
      - !Vector3 {x: 1.25, y: 1.25, z: 1.25}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.753, y: 0, z: 17.689}
      sizes:
      - !Vector3 {x: 2.412, y: 0, z: 18.173}
      rotations: [180]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.163, y: 0, z: 13.584}
      sizes:
      - !Vector3 {x: 2.728, y: 0.482, z: 4.779}
      rotations: [180]
      colors:
      - !RGB {r: 233, g: 107, b: 63}
  178: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.111, y: 1.183, z: 5.925}
      rotations: [252.68]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.492, y: 0, z: 5.936}
      sizes:
      - !Vector3 {x: 0.829, y: 0.829, z: 0.829}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.034, y: 0, z: 6.469}
      sizes:
      - !Vector3 {x: 0.282, y: 2.858, z: 3.402}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.648, y: 0, z: 5.925}
      sizes:
      - !Vector3 {x: 2.133, y: 1.183, z: 4.905}
      rotations: [90]
      colors:
      - !RGB {r: 206, g: 31, b: 188}
  179: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.474, y: 0.482, z: 26.682}
      rotations: [295.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.083, y: 0, z: 33.448}
      sizes:
      - !Vector3 {x: 0.822, y: 0.822, z: 0.822}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.693, y: 0, z: 27.961}
      sizes:
      - !Vector3 {x: 0.23, y: 7.055, z: 15.255}
      rotations: [209.23]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.292, y: 0, z: 27.343}
      sizes:
      - !Vector3 {x: 2.548, y: 0.482, z: 10.106}
      rotations: [119.23]
      colors:
      - !RGB {r: 86, g: 86, b: 86}
  180: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.964, y: 0, z: 25.43}
      rotations: [151.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.484, y: 0, z: 14.345}
      sizes:
      - !Vector3 {x: 1.277, y: 1.277, z: 1.277}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.291, y: 0, z: 20.502}
      sizes:
      - !Vector3 {x: 0.828, y: 1.28, z: 6.542}
      rotations: [207.37]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.408, y: 0, z: 22.294}
      sizes:
      - !Vector3 {x: 0.828, y: 1.28, z: 3.87}
      rotations: [353.74]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.498, y: 0, z: 26.289}
      sizes:
      - !Vector3 {x: 0.828, y: 1.28, z: 3.892}
      rotations: [8.79]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.796, y: 0, z: 15.065}
      sizes:
      - !Vector3 {x: 0.828, y: 1.28, z: 2.832}
      rotations: [11.64]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.096, y: 0, z: 18.133}
      sizes:
      - !Vector3 {x: 0.828, y: 1.28, z: 3.223}
      rotations: [325.45]
  181: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.766, y: 0, z: 12.97}
      rotations: [89.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 37.097, y: 0, z: 10.098}
      sizes:
      - !Vector3 {x: 1.759, y: 1.759, z: 1.759}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.471, y: 0, z: 11.425}
      sizes:
      - !Vector3 {x: 1.041, y: 1.447, z: 4.922}
      rotations: [166.63]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.229, y: 0, z: 19.599}
      sizes:
      - !Vector3 {x: 1.041, y: 1.447, z: 5.352}
      rotations: [246.61]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 33.429, y: 0, z: 4.481}
      sizes:
      - !Vector3 {x: 1.041, y: 1.447, z: 5.074}
      rotations: [282.2]
  182: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.972, y: 0, z: 25.829}
      rotations: [91.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.104, y: 0, z: 25.829}
      sizes:
      - !Vector3 {x: 0.822, y: 0.822, z: 0.822}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.008, y: 0, z: 25.773}
      sizes:
      - !Vector3 {x: 0.333, y: 4.329, z: 3.616}
      rotations: [230.46]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.142, y: 0, z: 29.579}
      sizes:
      - !Vector3 {x: 0.333, y: 4.329, z: 3.567}
      rotations: [226.72]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.057, y: 0, z: 37.089}
      sizes:
      - !Vector3 {x: 0.333, y: 4.329, z: 3.747}
      rotations: [257.44]
  183: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.09, y: 0, z: 19.453}
      rotations: [83.22]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.933, y: 0, z: 19.453}
      sizes:
      - !Vector3 {x: 2.178, y: 2.178, z: 2.178}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.379, y: 0, z: 19.218}
      sizes:
      - !Vector3 {x: 0.12, y: 0.625, z: 6.549}
      rotations: [17.78]
      colors:
      - !RGB {r: 173, g: 173, b: 173}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.042, y: 0, z: 11.654}
      sizes:
      - !Vector3 {x: 0.12, y: 0.625, z: 3.414}
      rotations: [267.26]
      colors:
      - !RGB {r: 173, g: 173, b: 173}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.913, y: 0, z: 9.986}
      sizes:
      - !Vector3 {x: 0.12, y: 0.625, z: 3.116}
      rotations: [192.78]
      colors:
      - !RGB {r: 173, g: 173, b: 173}
  184: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.314, y: 0, z: 24.262}
      rotations: [113.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.122, y: 0, z: 32.041}
      sizes:
      - !Vector3 {x: 2.041, y: 2.041, z: 2.041}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.315, y: 0, z: 28.1}
      sizes:
      - !Vector3 {x: 2.005, y: 0, z: 7.435}
      rotations: [154.01]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.67, y: 0, z: 20.272}
      sizes:
      - !Vector3 {x: 2.005, y: 0, z: 7.735}
      rotations: [272.22]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.038, y: 0, z: 28.665}
      sizes:
      - !Vector3 {x: 2.005, y: 0, z: 7.222}
      rotations: [207.83]
  185: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.012, y: 0, z: 16.511}
      rotations: [290.14]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.667, y: 0, z: 21.707}
      sizes:
      - !Vector3 {x: 0.825, y: 0.825, z: 0.825}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.41, y: 0, z: 19.561}
      sizes:
      - !Vector3 {x: 0.406, y: 2.697, z: 5.041}
      rotations: [30.19]
      colors:
      - !RGB {r: 123, g: 123, b: 123}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.613, y: 0, z: 17.535}
      sizes:
      - !Vector3 {x: 0.406, y: 2.697, z: 4.86}
      rotations: [57.13]
      colors:
      - !RGB {r: 123, g: 123, b: 123}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.861, y: 0, z: 16.247}
      sizes:
      - !Vector3 {x: 0.406, y: 2.697, z: 4.169}
      rotations: [188.88]
      colors:
      - !RGB {r: 123, g: 123, b: 123}
  186: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.66, y: 0.572, z: 26.728}
      rotations: [148.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.766, y: 0, z: 16.2}
      sizes:
      - !Vector3 {x: 0.889, y: 0.889, z: 0.889}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.174, y: 0, z: 22.027}
      sizes:
      - !Vector3 {x: 0.429, y: 4.277, z: 13.501}
      rotations: [172.79]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.063, y: 0, z: 12.155}
      sizes:
      - !Vector3 {x: 0.429, y: 4.277, z: 6.254}
      rotations: [288.79]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 6.049, y: 0, z: 14.287}
      sizes:
      - !Vector3 {x: 0.429, y: 4.277, z: 6.418}
      rotations: [290.23]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.878, y: 0, z: 21.696}
      sizes:
      - !Vector3 {x: 0.429, y: 4.277, z: 11.65}
      rotations: [321.8]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.015, y: 0, z: 26.391}
      sizes:
      - !Vector3 {x: 3.495, y: 0.572, z: 2.424}
      rotations: [133.47]
      colors:
      - !RGB {r: 76, g: 76, b: 76}
  187: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.13, y: 0, z: 33.11}
      rotations: [70.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.567, y: 0, z: 35.614}
      sizes:
      - !Vector3 {x: 1.163, y: 1.163, z: 1.163}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.509, y: 0, z: 33.871}
      sizes:
      - !Vector3 {x: 0.317, y: 1.517, z: 1.894}
      rotations: [323.08]
      colors:
      - !RGB {r: 222, g: 222, b: 222}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.54, y: 0, z: 31.834}
      sizes:
      - !Vector3 {x: 0.317, y: 1.517, z: 1.724}
      rotations: [302.77]
      colors:
      - !RGB {r: 222, g: 222, b: 222}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.8, y: 0, z: 35.788}
      sizes:
      - !Vector3 {x: 0.317, y: 1.517, z: 1.757}
      rotations: [289.08]
      colors:
      - !RGB {r: 222, g: 222, b: 222}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.908, y: 0, z: 20.511}
      sizes:
      - !Vector3 {x: 0.317, y: 1.517, z: 1.869}
      rotations: [219.79]
      colors:
      - !RGB {r: 222, g: 222, b: 222}
  188: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.047, y: 0, z: 21.926}
      rotations: [320.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.034, y: 0, z: 28.81}
      sizes:
      - !Vector3 {x: 1.892, y: 1.892, z: 1.892}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.147, y: 0, z: 24.84}
      sizes:
      - !Vector3 {x: 0.589, y: 0.57, z: 7.498}
      rotations: [40.25]
      colors:
      - !RGB {r: 98, g: 150, b: 60}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.42, y: 0, z: 11.662}
      sizes:
      - !Vector3 {x: 0.589, y: 0.57, z: 3.892}
      rotations: [37.02]
      colors:
      - !RGB {r: 98, g: 150, b: 60}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.558, y: 0, z: 14.086}
      sizes:
      - !Vector3 {x: 0.589, y: 0.57, z: 3.928}
      rotations: [67.49]
      colors:
      - !RGB {r: 98, g: 150, b: 60}
  189: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.813, y: 0, z: 8.615}
      rotations: [73.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.146, y: 0, z: 8.615}
      sizes:
      - !Vector3 {x: 1.714, y: 1.714, z: 1.714}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.83, y: 0, z: 9.402}
      sizes:
      - !Vector3 {x: 0.911, y: 0.635, z: 1.22}
      rotations: [148.83]
      colors:
      - !RGB {r: 42, g: 38, b: 214}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.807, y: 0, z: 7.865}
      sizes:
      - !Vector3 {x: 0.911, y: 0.635, z: 1.183}
      rotations: [213.63]
      colors:
      - !RGB {r: 42, g: 38, b: 214}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.489, y: 0, z: 19.008}
      sizes:
      - !Vector3 {x: 0.911, y: 0.635, z: 3.265}
      rotations: [310.67]
      colors:
      - !RGB {r: 42, g: 38, b: 214}
  190: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.153, y: 0, z: 6.998}
      rotations: [325.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.624, y: 0, z: 13.332}
      sizes:
      - !Vector3 {x: 0.825, y: 0.825, z: 0.825}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.856, y: 0, z: 9.388}
      sizes:
      - !Vector3 {x: 0.845, y: 5.284, z: 2.706}
      rotations: [270]
  191: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.692, y: 0, z: 35.846}
      rotations: [155.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.787, y: 0, z: 29.687}
      sizes:
      - !Vector3 {x: 1.434, y: 1.434, z: 1.434}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.085, y: 0, z: 31.388}
      sizes:
      - !Vector3 {x: 0.138, y: 4.076, z: 3.786}
      rotations: [274.31]
  192: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.686, y: 0, z: 16.093}
      rotations: [144.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.196, y: 0, z: 6.687}
      sizes:
      - !Vector3 {x: 0.841, y: 0.841, z: 0.841}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.104, y: 0, z: 10.633}
      sizes:
      - !Vector3 {x: 0.127, y: 2.497, z: 7.838}
      rotations: [18.82]
  193: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.005, y: 0, z: 32.986}
      rotations: [271.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.7, y: 0, z: 36.196}
      sizes:
      - !Vector3 {x: 1.898, y: 1.898, z: 1.898}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.693, y: 0, z: 34.989}
      sizes:
      - !Vector3 {x: 0.357, y: 0.603, z: 5.382}
      rotations: [356.53]
      colors:
      - !RGB {r: 93, g: 185, b: 12}
  194: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.499, y: 0, z: 22.309}
      rotations: [66.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.607, y: 0, z: 27.48}
      sizes:
      - !Vector3 {x: 1.122, y: 1.122, z: 1.122}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 8.544, y: 0, z: 24.291}
      sizes:
      - !Vector3 {x: 1.734, y: 0, z: 8.605}
      rotations: [133.23]
  195: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.396, y: 0, z: 16.134}
      rotations: [317.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.888, y: 0, z: 22.855}
      sizes:
      - !Vector3 {x: 2.024, y: 2.024, z: 2.024}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.299, y: 0, z: 18.062}
      sizes:
      - !Vector3 {x: 0.277, y: 4.494, z: 3.931}
      rotations: [49]
      colors:
      - !RGB {r: 88, g: 88, b: 88}
  196: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.702, y: 0, z: 35.92}
      rotations: [109.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.096, y: 0, z: 34.693}
      sizes:
      - !Vector3 {x: 0.811, y: 0.811, z: 0.811}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.928, y: 0, z: 33.702}
      sizes:
      - !Vector3 {x: 1.59, y: 0, z: 8.269}
      rotations: [180]
  197: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.396, y: 0, z: 22.207}
      rotations: [20.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.845, y: 0, z: 27.74}
      sizes:
      - !Vector3 {x: 1.627, y: 1.627, z: 1.627}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.927, y: 0, z: 24.522}
      sizes:
      - !Vector3 {x: 0.278, y: 3.897, z: 10.223}
      rotations: [238.92]
  198: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.878, y: 0, z: 23.877}
      rotations: [272.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.669, y: 0, z: 22.682}
      sizes:
      - !Vector3 {x: 1.733, y: 1.733, z: 1.733}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.812, y: 0, z: 23.488}
      sizes:
      - !Vector3 {x: 0.299, y: 1.639, z: 2.268}
      rotations: [348.6]
  199: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.719, y: 0, z: 15.876}
      rotations: [284.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.451, y: 0, z: 18.101}
      sizes:
      - !Vector3 {x: 1.274, y: 1.274, z: 1.274}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.237, y: 0, z: 17.511}
      sizes:
      - !Vector3 {x: 0.351, y: 3.616, z: 4.498}
      rotations: [353.06]
      colors:
      - !RGB {r: 157, g: 241, b: 95}
  200: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.713, y: 0, z: 3.056}
      rotations: [359.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.833, y: 0, z: 10.244}
      sizes:
      - !Vector3 {x: 1.596, y: 1.596, z: 1.596}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.037, y: 0, z: 7.701}
      sizes:
      - !Vector3 {x: 0.283, y: 0.717, z: 2.143}
      rotations: [269.38]
      colors:
      - !RGB {r: 79, g: 118, b: 55}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 2.787, y: 0, z: 9.292}
      sizes:
      - !Vector3 {x: 0.283, y: 0.717, z: 2.887}
      rotations: [359.38]
      colors:
      - !RGB {r: 79, g: 118, b: 55}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 3.906, y: 0, z: 10.91}
      sizes:
      - !Vector3 {x: 0.283, y: 0.717, z: 1.949}
      rotations: [89.38]
      colors:
      - !RGB {r: 79, g: 118, b: 55}
  201: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.001, y: 0, z: 34.411}
      rotations: [146.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.607, y: 0, z: 28.953}
      sizes:
      - !Vector3 {x: 0.805, y: 0.805, z: 0.805}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.188, y: 0, z: 27.941}
      sizes:
      - !Vector3 {x: 0.624, y: 1.984, z: 2.676}
      rotations: [50.17]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.794, y: 0, z: 31.02}
      sizes:
      - !Vector3 {x: 0.624, y: 1.984, z: 4.57}
      rotations: [320.17]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.699, y: 0, z: 31.845}
      sizes:
      - !Vector3 {x: 0.624, y: 1.984, z: 3.033}
      rotations: [230.17]
  202: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.023, y: 0, z: 25.328}
      rotations: [307.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.279, y: 0, z: 28.741}
      sizes:
      - !Vector3 {x: 1.955, y: 1.955, z: 1.955}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.127, y: 0, z: 26.059}
      sizes:
      - !Vector3 {x: 0.845, y: 3.946, z: 1.178}
      rotations: [329.7]
      colors:
      - !RGB {r: 100, g: 184, b: 191}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.547, y: 0, z: 28.083}
      sizes:
      - !Vector3 {x: 0.845, y: 3.946, z: 3.609}
      rotations: [59.7]
      colors:
      - !RGB {r: 100, g: 184, b: 191}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.009, y: 0, z: 28.323}
      sizes:
      - !Vector3 {x: 0.845, y: 3.946, z: 1.185}
      rotations: [149.7]
      colors:
      - !RGB {r: 100, g: 184, b: 191}
  203: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.715, y: 0, z: 18.179}
      rotations: [216.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.067, y: 0, z: 12.419}
      sizes:
      - !Vector3 {x: 1.286, y: 1.286, z: 1.286}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.031, y: 0, z: 14.206}
      sizes:
      - !Vector3 {x: 0.286, y: 2.501, z: 3.004}
      rotations: [58.85]
      colors:
      - !RGB {r: 10, g: 121, b: 62}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.257, y: 0, z: 13.741}
      sizes:
      - !Vector3 {x: 0.286, y: 2.501, z: 2.773}
      rotations: [148.85]
      colors:
      - !RGB {r: 10, g: 121, b: 62}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.422, y: 0, z: 11.425}
      sizes:
      - !Vector3 {x: 0.286, y: 2.501, z: 3.5}
      rotations: [238.85]
      colors:
      - !RGB {r: 10, g: 121, b: 62}
  204: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.986, y: 0, z: 13.212}
      rotations: [302.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.576, y: 0, z: 16.169}
      sizes:
      - !Vector3 {x: 1.575, y: 1.575, z: 1.575}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.666, y: 0, z: 10.674}
      sizes:
      - !Vector3 {x: 0.474, y: 0.747, z: 0.97}
      rotations: [288.5]
      colors:
      - !RGB {r: 220, g: 113, b: 102}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.623, y: 0, z: 12.882}
      sizes:
      - !Vector3 {x: 0.474, y: 0.747, z: 3.647}
      rotations: [18.5]
      colors:
      - !RGB {r: 220, g: 113, b: 102}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.028, y: 0, z: 14.606}
      sizes:
      - !Vector3 {x: 0.474, y: 0.747, z: 1.057}
      rotations: [108.5]
      colors:
      - !RGB {r: 220, g: 113, b: 102}
  205: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.51, y: 0, z: 31.903}
      rotations: [128.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.401, y: 0, z: 26.383}
      sizes:
      - !Vector3 {x: 0.834, y: 0.834, z: 0.834}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.067, y: 0, z: 24.599}
      sizes:
      - !Vector3 {x: 1.234, y: 0, z: 2.59}
      rotations: [289.54]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.763, y: 0, z: 27.615}
      sizes:
      - !Vector3 {x: 1.234, y: 0, z: 5.483}
      rotations: [19.54]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.082, y: 0, z: 29.701}
      sizes:
      - !Vector3 {x: 1.234, y: 0, z: 2.977}
      rotations: [109.54]
  206: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.171, y: 0, z: 7.847}
      rotations: [359.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.682, y: 0, z: 15.082}
      sizes:
      - !Vector3 {x: 1.966, y: 1.966, z: 1.966}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.178, y: 0, z: 5.53}
      sizes:
      - !Vector3 {x: 0.791, y: 8.86, z: 7.822}
      rotations: [252.94]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 4.429, y: 0, z: 6.257}
      sizes:
      - !Vector3 {x: 0.791, y: 8.86, z: 3.346}
      rotations: [342.94]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.669, y: 0, z: 9.435}
      sizes:
      - !Vector3 {x: 0.791, y: 8.86, z: 7.229}
      rotations: [72.94]
  207: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.134, y: 0, z: 8.642}
      rotations: [340.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.732, y: 0, z: 15.537}
      sizes:
      - !Vector3 {x: 0.853, y: 0.853, z: 0.853}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.968, y: 0, z: 18.951}
      sizes:
      - !Vector3 {x: 1.189, y: 0, z: 4.048}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.992, y: 0, z: 15.05}
      sizes:
      - !Vector3 {x: 1.189, y: 0, z: 7.802}
      rotations: [180]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.702, y: 0, z: 11.15}
      sizes:
      - !Vector3 {x: 1.189, y: 0, z: 4.58}
      rotations: [270]
  208: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.225, y: 0, z: 22.847}
      rotations: [333.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.612, y: 0, z: 30.371}
      sizes:
      - !Vector3 {x: 0.82, y: 0.82, z: 0.82}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.411, y: 0, z: 26.178}
      sizes:
      - !Vector3 {x: 0.84, y: 6.722, z: 1.777}
      rotations: [327.84]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.179, y: 0, z: 25.715}
      sizes:
      - !Vector3 {x: 0.84, y: 6.722, z: 5.087}
      rotations: [237.84]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.38, y: 0, z: 22.971}
      sizes:
      - !Vector3 {x: 0.84, y: 6.722, z: 1.851}
      rotations: [147.84]
  209: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.842, y: 0, z: 22.431}
      rotations: [165.47]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.489, y: 0, z: 12.579}
      sizes:
      - !Vector3 {x: 1.12, y: 1.12, z: 1.12}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.027, y: 0, z: 15.166}
      sizes:
      - !Vector3 {x: 2.252, y: 0, z: 1.959}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.505, y: 0, z: 16.146}
      sizes:
      - !Vector3 {x: 2.252, y: 0, z: 6.957}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 31.984, y: 0, z: 15.018}
      sizes:
      - !Vector3 {x: 2.252, y: 0, z: 2.255}
      rotations: [180]
  210: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.334, y: 0, z: 29.626}
      rotations: [180.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.977, y: 0, z: 19.271}
      sizes:
      - !Vector3 {x: 1.508, y: 1.508, z: 1.508}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.609, y: 0, z: 24.796}
      sizes:
      - !Vector3 {x: 1.205, y: 0, z: 8.019}
      rotations: [119.34]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 32.308, y: 0, z: 29.104}
      sizes:
      - !Vector3 {x: 1.205, y: 0, z: 7.774}
      rotations: [80.7]
  211: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.874, y: 0, z: 19.538}
      rotations: [90.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.825, y: 0, z: 19.538}
      sizes:
      - !Vector3 {x: 1.404, y: 1.404, z: 1.404}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.309, y: 0, z: 19.643}
      sizes:
      - !Vector3 {x: 0.125, y: 1.635, z: 8.722}
      rotations: [200.88]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 6.273, y: 0, z: 21.411}
      sizes:
      - !Vector3 {x: 0.125, y: 1.635, z: 7.476}
      rotations: [221.69]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 4.616, y: 0, z: 10.872}
      sizes:
      - !Vector3 {x: 0.125, y: 1.635, z: 3.289}
      rotations: [145.57]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 4.525, y: 0, z: 7.882}
      sizes:
      - !Vector3 {x: 0.125, y: 1.635, z: 3.68}
      rotations: [213.71]
  212: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.746, y: 0, z: 15.246}
      rotations: [167.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.915, y: 0, z: 5.868}
      sizes:
      - !Vector3 {x: 1.943, y: 1.943, z: 1.943}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.205, y: 0, z: 9.207}
      sizes:
      - !Vector3 {x: 0.509, y: 7.06, z: 7.02}
      rotations: [58]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.635, y: 0, z: 5.549}
      sizes:
      - !Vector3 {x: 0.509, y: 7.06, z: 6.217}
      rotations: [15.69]
  213: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.36, y: 0.206, z: 19.715}
      rotations: [225.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.595, y: 0, z: 10.538}
      sizes:
      - !Vector3 {x: 1.668, y: 1.668, z: 1.668}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.245, y: 0, z: 13.83}
      sizes:
      - !Vector3 {x: 1.035, y: 0.669, z: 7.755}
      rotations: [80.79]
      colors:
      - !RGB {r: 219, g: 219, b: 219}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.08, y: 0, z: 20.521}
      sizes:
      - !Vector3 {x: 1.035, y: 0.669, z: 9.027}
      rotations: [27.1]
      colors:
      - !RGB {r: 219, g: 219, b: 219}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.398, y: 0, z: 19.789}
      sizes:
      - !Vector3 {x: 2.284, y: 0.206, z: 1.932}
      rotations: [207.43]
      colors:
      - !RGB {r: 42, g: 172, b: 113}
  214: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.31, y: 0, z: 23.065}
      rotations: [320.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.33, y: 0, z: 30.107}
      sizes:
      - !Vector3 {x: 1.596, y: 1.596, z: 1.596}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.219, y: 0, z: 25.439}
      sizes:
      - !Vector3 {x: 0.326, y: 0.585, z: 5.72}
      rotations: [209.83]
      colors:
      - !RGB {r: 213, g: 17, b: 124}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.653, y: 0, z: 25.296}
      sizes:
      - !Vector3 {x: 0.326, y: 0.585, z: 2.69}
      rotations: [285.88]
      colors:
      - !RGB {r: 213, g: 17, b: 124}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.743, y: 0, z: 25.011}
      sizes:
      - !Vector3 {x: 0.326, y: 0.585, z: 3.206}
      rotations: [246.36]
      colors:
      - !RGB {r: 213, g: 17, b: 124}
  215: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.868, y: 0, z: 20.705}
      rotations: [140.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.526, y: 0, z: 14.943}
      sizes:
      - !Vector3 {x: 2.173, y: 2.173, z: 2.173}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.832, y: 0, z: 18.154}
      sizes:
      - !Vector3 {x: 0.675, y: 0.718, z: 7.299}
      rotations: [65.93]
      colors:
      - !RGB {r: 173, g: 190, b: 212}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.576, y: 0, z: 19.56}
      sizes:
      - !Vector3 {x: 0.675, y: 0.718, z: 2.338}
      rotations: [74.39]
      colors:
      - !RGB {r: 173, g: 190, b: 212}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.493, y: 0, z: 21.81}
      sizes:
      - !Vector3 {x: 0.675, y: 0.718, z: 3.112}
      rotations: [343.05]
      colors:
      - !RGB {r: 173, g: 190, b: 212}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.024, y: 0, z: 25.748}
      sizes:
      - !Vector3 {x: 0.675, y: 0.718, z: 6.797}
      rotations: [243.75]
      colors:
      - !RGB {r: 173, g: 190, b: 212}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.65, y: 0, z: 6.202}
      sizes:
      - !Vector3 {x: 0.675, y: 0.718, z: 6.444}
      rotations: [1.89]
      colors:
      - !RGB {r: 173, g: 190, b: 212}
  216: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.854, y: 0, z: 19.314}
      rotations: [18.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.829, y: 0, z: 30.877}
      sizes:
      - !Vector3 {x: 1.774, y: 1.774, z: 1.774}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.364, y: 0, z: 26.801}
      sizes:
      - !Vector3 {x: 2.193, y: 0, z: 13.995}
      rotations: [170.49]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.503, y: 0, z: 24.697}
      sizes:
      - !Vector3 {x: 2.193, y: 0, z: 12.991}
      rotations: [244.57]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.627, y: 0, z: 13.187}
      sizes:
      - !Vector3 {x: 2.193, y: 0, z: 12.208}
      rotations: [250.32]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 9.651, y: 0, z: 27.821}
      sizes:
      - !Vector3 {x: 2.193, y: 0, z: 15.645}
      rotations: [203.83]
  217: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.877, y: 0, z: 19.196}
      rotations: [19.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.008, y: 0, z: 19.196}
      sizes:
      - !Vector3 {x: 1.027, y: 1.027, z: 1.027}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.736, y: 0, z: 18.513}
      sizes:
      - !Vector3 {x: 1.206, y: 0, z: 12.387}
      rotations: [314.1]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 8.02, y: 0, z: 29.717}
      sizes:
      - !Vector3 {x: 1.206, y: 0, z: 12.92}
      rotations: [330.85]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.876, y: 0, z: 8.203}
      sizes:
      - !Vector3 {x: 1.206, y: 0, z: 7.176}
      rotations: [331.94]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 9.077, y: 0, z: 10.505}
      sizes:
      - !Vector3 {x: 1.206, y: 0, z: 6.459}
      rotations: [254.48]
  218: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.277, y: 0, z: 19.07}
      rotations: [104.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.141, y: 0, z: 19.07}
      sizes:
      - !Vector3 {x: 0.982, y: 0.982, z: 0.982}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.454, y: 0, z: 19.124}
      sizes:
      - !Vector3 {x: 0.297, y: 1.558, z: 4.618}
      rotations: [131.53]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.934, y: 0, z: 30.769}
      sizes:
      - !Vector3 {x: 0.297, y: 1.558, z: 2.56}
      rotations: [86.02]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.199, y: 0, z: 32.002}
      sizes:
      - !Vector3 {x: 0.297, y: 1.558, z: 1.927}
      rotations: [350.2]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.934, y: 0, z: 25.509}
      sizes:
      - !Vector3 {x: 0.297, y: 1.558, z: 5.04}
      rotations: [322.03]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.477, y: 0, z: 7.859}
      sizes:
      - !Vector3 {x: 0.297, y: 1.558, z: 2.574}
      rotations: [30.32]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.903, y: 0, z: 9.767}
      sizes:
      - !Vector3 {x: 0.297, y: 1.558, z: 2.565}
      rotations: [296.01]
  219: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.003, y: 0, z: 18.338}
      rotations: [0.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.003, y: 0, z: 26.817}
      sizes:
      - !Vector3 {x: 1.271, y: 1.271, z: 1.271}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.932, y: 0, z: 22.517}
      sizes:
      - !Vector3 {x: 0.708, y: 8.752, z: 5.553}
      rotations: [97.37]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.733, y: 0, z: 20.256}
      sizes:
      - !Vector3 {x: 0.708, y: 8.752, z: 5.049}
      rotations: [201.33]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 34.947, y: 0, z: 18.375}
      sizes:
      - !Vector3 {x: 0.708, y: 8.752, z: 4.817}
      rotations: [207.14]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.421, y: 0, z: 30.434}
      sizes:
      - !Vector3 {x: 0.708, y: 8.752, z: 4.571}
      rotations: [98.73]
  220: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.612, y: 1.136, z: 29.263}
      rotations: [37.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.758, y: 0, z: 38.837}
      sizes:
      - !Vector3 {x: 1.084, y: 1.084, z: 1.084}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.742, y: 0, z: 33.798}
      sizes:
      - !Vector3 {x: 0.166, y: 1.622, z: 8.886}
      rotations: [90]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.655, y: 0, z: 29.312}
      sizes:
      - !Vector3 {x: 2.123, y: 1.136, z: 1.745}
      rotations: [221.78]
      colors:
      - !RGB {r: 161, g: 161, b: 161}
  221: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.623, y: 0, z: 21.313}
      rotations: [202.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.098, y: 0, z: 12.101}
      sizes:
      - !Vector3 {x: 2.109, y: 2.109, z: 2.109}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.751, y: 0, z: 15.715}
      sizes:
      - !Vector3 {x: 0.167, y: 1.809, z: 7.255}
      rotations: [122.51]
  222: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.728, y: 0, z: 28.058}
      rotations: [0.47]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.414, y: 0, z: 38.78}
      sizes:
      - !Vector3 {x: 1.054, y: 1.054, z: 1.054}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.725, y: 0, z: 31.34}
      sizes:
      - !Vector3 {x: 0.256, y: 3.496, z: 11.048}
      rotations: [90]
  223: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.091, y: 0, z: 18.786}
      rotations: [302.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.492, y: 0, z: 24.397}
      sizes:
      - !Vector3 {x: 1.071, y: 1.071, z: 1.071}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.21, y: 0, z: 22.578}
      sizes:
      - !Vector3 {x: 0.495, y: 4.169, z: 11.359}
      rotations: [181.25]
      colors:
      - !RGB {r: 105, g: 105, b: 105}
  224: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.094, y: 0.284, z: 23.362}
      rotations: [220.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.113, y: 0, z: 8.602}
      sizes:
      - !Vector3 {x: 0.914, y: 0.914, z: 0.914}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.546, y: 0, z: 18.298}
      sizes:
      - !Vector3 {x: 0.758, y: 1.504, z: 19.743}
      rotations: [329.69]
      colors:
      - !RGB {r: 104, g: 104, b: 104}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.085, y: 0, z: 23.348}
      sizes:
      - !Vector3 {x: 1.569, y: 0.284, z: 2.063}
      rotations: [211.32]
      colors:
      - !RGB {r: 124, g: 124, b: 124}
  225: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.861, y: 0.663, z: 13.281}
      rotations: [244.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.26, y: 0, z: 5.986}
      sizes:
      - !Vector3 {x: 1.374, y: 1.374, z: 1.374}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.103, y: 0, z: 10.274}
      sizes:
      - !Vector3 {x: 0.953, y: 3.379, z: 8.923}
      rotations: [120.96]
      colors:
      - !RGB {r: 63, g: 130, b: 81}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.207, y: 0, z: 12.968}
      sizes:
      - !Vector3 {x: 3.255, y: 0.663, z: 2.343}
      rotations: [132.14]
      colors:
      - !RGB {r: 147, g: 147, b: 147}
  226: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.115, y: 0, z: 14.227}
      rotations: [155.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.734, y: 0, z: 4.161}
      sizes:
      - !Vector3 {x: 2.312, y: 2.312, z: 2.312}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.708, y: 0, z: 7.482}
      sizes:
      - !Vector3 {x: 0.958, y: 0.648, z: 8.063}
      rotations: [90]
      colors:
      - !RGB {r: 82, g: 82, b: 82}
  227: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.609, y: 0, z: 11.141}
      rotations: [95.68]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.057, y: 0, z: 8.645}
      sizes:
      - !Vector3 {x: 0.86, y: 0.86, z: 0.86}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 32.325, y: 0, z: 8.973}
      sizes:
      - !Vector3 {x: 2.279, y: 0, z: 5.661}
      rotations: [180]
  228: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.263, y: 0, z: 3.647}
      rotations: [307.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.053, y: 0, z: 6.931}
      sizes:
      - !Vector3 {x: 2.414, y: 2.414, z: 2.414}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.88, y: 0, z: 5.378}
      sizes:
      - !Vector3 {x: 1.023, y: 0.693, z: 5.149}
      rotations: [351.42]
      colors:
      - !RGB {r: 162, g: 45, b: 2}
  229: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.711, y: 0, z: 18.011}
      rotations: [348.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.452, y: 0, z: 22.298}
      sizes:
      - !Vector3 {x: 1.154, y: 1.154, z: 1.154}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 6.687, y: 0, z: 19.414}
      sizes:
      - !Vector3 {x: 1.103, y: 3.361, z: 6.268}
      rotations: [152.4]
  230: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.958, y: 0.771, z: 30.843}
      rotations: [38.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.913, y: 0, z: 30.843}
      sizes:
      - !Vector3 {x: 2.153, y: 2.153, z: 2.153}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.603, y: 0, z: 30.751}
      sizes:
      - !Vector3 {x: 1.493, y: 0, z: 14.11}
      rotations: [327.66]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.181, y: 0, z: 20.983}
      sizes:
      - !Vector3 {x: 1.493, y: 0, z: 13.173}
      rotations: [263.7]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.096, y: 0, z: 31.012}
      sizes:
      - !Vector3 {x: 2.546, y: 0.771, z: 8.742}
      rotations: [39.41]
      colors:
      - !RGB {r: 233, g: 195, b: 240}
  231: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.52, y: 0, z: 27.736}
      rotations: [120.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.447, y: 0, z: 20.776}
      sizes:
      - !Vector3 {x: 1.06, y: 1.06, z: 1.06}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.436, y: 0, z: 22.376}
      sizes:
      - !Vector3 {x: 1.535, y: 0, z: 8.08}
      rotations: [202.73]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.508, y: 0, z: 31.115}
      sizes:
      - !Vector3 {x: 1.535, y: 0, z: 7.077}
      rotations: [253.34]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.622, y: 0, z: 17.251}
      sizes:
      - !Vector3 {x: 1.535, y: 0, z: 4.032}
      rotations: [29.03]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.966, y: 0, z: 20.979}
      sizes:
      - !Vector3 {x: 1.535, y: 0, z: 4.13}
      rotations: [342.11]
  232: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.71, y: 0, z: 28.556}
      rotations: [77.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.596, y: 0, z: 26.653}
      sizes:
      - !Vector3 {x: 1.427, y: 1.427, z: 1.427}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.814, y: 0, z: 26.526}
      sizes:
      - !Vector3 {x: 1.992, y: 0, z: 10.9}
      rotations: [220.13]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.051, y: 0, z: 35.235}
      sizes:
      - !Vector3 {x: 1.992, y: 0, z: 10.141}
      rotations: [274.88]
  233: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.725, y: 1.022, z: 6.525}
      rotations: [108.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.07, y: 0, z: 4.344}
      sizes:
      - !Vector3 {x: 1.285, y: 1.285, z: 1.285}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.092, y: 0, z: 4.865}
      sizes:
      - !Vector3 {x: 0.384, y: 2.016, z: 3.828}
      rotations: [21.49]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 33.001, y: 0, z: 10.313}
      sizes:
      - !Vector3 {x: 0.384, y: 2.016, z: 1.878}
      rotations: [249.18]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.674, y: 0, z: 10.901}
      sizes:
      - !Vector3 {x: 0.384, y: 2.016, z: 1.578}
      rotations: [347.58]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.901, y: 0, z: 7.152}
      sizes:
      - !Vector3 {x: 2.121, y: 1.022, z: 9.315}
      rotations: [108.97]
      colors:
      - !RGB {r: 196, g: 39, b: 145}
  234: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.512, y: 0, z: 14.254}
      rotations: [74.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.168, y: 0, z: 23.595}
      sizes:
      - !Vector3 {x: 1.001, y: 1.001, z: 1.001}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.854, y: 0, z: 15.418}
      sizes:
      - !Vector3 {x: 0.173, y: 5.885, z: 9.094}
      rotations: [290.33]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.383, y: 0, z: 12.12}
      sizes:
      - !Vector3 {x: 0.173, y: 5.885, z: 9.842}
      rotations: [192.56]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.719, y: 0, z: 18.725}
      sizes:
      - !Vector3 {x: 0.173, y: 5.885, z: 19.917}
      rotations: [115.17]
  235: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.277, y: 0, z: 32.753}
      rotations: [254.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.831, y: 0, z: 22.326}
      sizes:
      - !Vector3 {x: 1.046, y: 1.046, z: 1.046}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.452, y: 0, z: 29.815}
      sizes:
      - !Vector3 {x: 0.436, y: 2.806, z: 10.27}
      rotations: [318.58]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.588, y: 0, z: 24.209}
      sizes:
      - !Vector3 {x: 0.436, y: 2.806, z: 11.049}
      rotations: [262.79]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.866, y: 0, z: 30.382}
      sizes:
      - !Vector3 {x: 0.436, y: 2.806, z: 9.921}
      rotations: [309.26]
  236: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.283, y: 0, z: 15.31}
      rotations: [14.41]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.402, y: 0, z: 25.183}
      sizes:
      - !Vector3 {x: 0.809, y: 0.809, z: 0.809}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.415, y: 0, z: 22.778}
      sizes:
      - !Vector3 {x: 0.334, y: 1.033, z: 5.993}
      rotations: [92.34]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.968, y: 0, z: 16.841}
      sizes:
      - !Vector3 {x: 0.334, y: 1.033, z: 2.795}
      rotations: [25.41]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.35, y: 0, z: 18.617}
      sizes:
      - !Vector3 {x: 0.334, y: 1.033, z: 3.383}
      rotations: [76.29]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.781, y: 0, z: 31.508}
      sizes:
      - !Vector3 {x: 0.334, y: 1.033, z: 6.885}
      rotations: [169.81]
  237: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.765, y: 0, z: 13.58}
      rotations: [306.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.376, y: 0, z: 14.843}
      sizes:
      - !Vector3 {x: 1.566, y: 1.566, z: 1.566}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.295, y: 0, z: 14.464}
      sizes:
      - !Vector3 {x: 1.646, y: 0, z: 13.009}
      rotations: [206.37]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.707, y: 0, z: 9.67}
      sizes:
      - !Vector3 {x: 1.646, y: 0, z: 8.105}
      rotations: [80.5]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 31.016, y: 0, z: 8.533}
      sizes:
      - !Vector3 {x: 1.646, y: 0, z: 7.546}
      rotations: [118.6]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.196, y: 0, z: 22.642}
      sizes:
      - !Vector3 {x: 1.646, y: 0, z: 15.326}
      rotations: [18.19]
  238: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.313, y: 0, z: 27.588}
      rotations: [201.53]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.459, y: 0, z: 12.179}
      sizes:
      - !Vector3 {x: 0.805, y: 0.805, z: 0.805}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.334, y: 0, z: 17.002}
      sizes:
      - !Vector3 {x: 0.638, y: 3.217, z: 16.741}
      rotations: [104.93]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.355, y: 0, z: 29.237}
      sizes:
      - !Vector3 {x: 0.638, y: 3.217, z: 17.202}
      rotations: [57.15]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.952, y: 0, z: 18.118}
      sizes:
      - !Vector3 {x: 0.638, y: 3.217, z: 9.756}
      rotations: [11.9]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.525, y: 0, z: 26.689}
      sizes:
      - !Vector3 {x: 0.638, y: 3.217, z: 10.009}
      rotations: [43.86]
  239: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.366, y: 0.743, z: 17.75}
      rotations: [18.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.863, y: 0, z: 24.563}
      sizes:
      - !Vector3 {x: 1.563, y: 1.563, z: 1.563}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.874, y: 0, z: 19.453}
      sizes:
      - !Vector3 {x: 0.838, y: 0.59, z: 12.125}
      rotations: [150.69]
      colors:
      - !RGB {r: 217, g: 163, b: 176}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.619, y: 0, z: 13.047}
      sizes:
      - !Vector3 {x: 0.838, y: 0.59, z: 12.815}
      rotations: [199.5]
      colors:
      - !RGB {r: 217, g: 163, b: 176}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.736, y: 0, z: 17.018}
      sizes:
      - !Vector3 {x: 2.128, y: 0.743, z: 3.796}
      rotations: [333.21]
      colors:
      - !RGB {r: 152, g: 152, b: 152}
  240: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.107, y: 1.084, z: 16.847}
      rotations: [71.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.973, y: 0, z: 23.49}
      sizes:
      - !Vector3 {x: 1.299, y: 1.299, z: 1.299}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.48, y: 0, z: 22.352}
      sizes:
      - !Vector3 {x: 0.963, y: 1.815, z: 5.341}
      rotations: [169.7]
      colors:
      - !RGB {r: 162, g: 162, b: 162}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.673, y: 0, z: 19.527}
      sizes:
      - !Vector3 {x: 0.963, y: 1.815, z: 2.303}
      rotations: [79.7]
      colors:
      - !RGB {r: 162, g: 162, b: 162}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.737, y: 0, z: 16.809}
      sizes:
      - !Vector3 {x: 3.645, y: 1.084, z: 2.771}
      rotations: [273.45]
      colors:
      - !RGB {r: 169, g: 3, b: 130}
  241: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.907, y: 0, z: 18.242}
      rotations: [1.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.65, y: 0, z: 26.344}
      sizes:
      - !Vector3 {x: 1.52, y: 1.52, z: 1.52}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.13, y: 0, z: 20.621}
      sizes:
      - !Vector3 {x: 1.291, y: 0, z: 3.178}
      rotations: [63.08]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.122, y: 0, z: 20.207}
      sizes:
      - !Vector3 {x: 1.291, y: 0, z: 2.543}
      rotations: [153.08]
  242: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.971, y: 0, z: 12.644}
      rotations: [346.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.943, y: 0, z: 21.093}
      sizes:
      - !Vector3 {x: 1.645, y: 1.645, z: 1.645}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.083, y: 0, z: 15.432}
      sizes:
      - !Vector3 {x: 0.568, y: 0.668, z: 4.815}
      rotations: [270]
      colors:
      - !RGB {r: 98, g: 98, b: 98}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.372, y: 0, z: 13.002}
      sizes:
      - !Vector3 {x: 0.568, y: 0.668, z: 4.251}
      rotations: [180]
      colors:
      - !RGB {r: 98, g: 98, b: 98}
  243: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.988, y: 0, z: 13.087}
      rotations: [12.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.132, y: 0, z: 23.32}
      sizes:
      - !Vector3 {x: 1.577, y: 1.577, z: 1.577}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.935, y: 0, z: 17.052}
      sizes:
      - !Vector3 {x: 0.131, y: 0.721, z: 7.049}
      rotations: [90]
      colors:
      - !RGB {r: 234, g: 224, b: 98}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.545, y: 0, z: 13.389}
      sizes:
      - !Vector3 {x: 0.131, y: 0.721, z: 7.156}
      rotations: [180]
      colors:
      - !RGB {r: 234, g: 224, b: 98}
  244: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.184, y: 1.183, z: 30.884}
      rotations: [146.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.835, y: 0, z: 25.665}
      sizes:
      - !Vector3 {x: 2.116, y: 2.116, z: 2.116}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.778, y: 0, z: 26.783}
      sizes:
      - !Vector3 {x: 0.841, y: 7.432, z: 3.726}
      rotations: [225.1]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.55, y: 0, z: 23.749}
      sizes:
      - !Vector3 {x: 0.841, y: 7.432, z: 3.096}
      rotations: [135.1]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.655, y: 0, z: 30.937}
      sizes:
      - !Vector3 {x: 3.634, y: 1.183, z: 2.887}
      rotations: [83.58]
      colors:
      - !RGB {r: 36, g: 26, b: 82}
  245: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.873, y: 0, z: 10.785}
      rotations: [3.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.984, y: 0, z: 15.897}
      sizes:
      - !Vector3 {x: 1.843, y: 1.843, z: 1.843}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.98, y: 0, z: 14.47}
      sizes:
      - !Vector3 {x: 0.288, y: 1.093, z: 2.054}
      rotations: [101.39]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.328, y: 0, z: 15.134}
      sizes:
      - !Vector3 {x: 0.288, y: 1.093, z: 1.507}
      rotations: [11.39]
  246: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.623, y: 0.965, z: 13.628}
      rotations: [180.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.337, y: 0, z: 6.194}
      sizes:
      - !Vector3 {x: 0.912, y: 0.912, z: 0.912}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.673, y: 0, z: 7.927}
      sizes:
      - !Vector3 {x: 0.118, y: 2.514, z: 3.477}
      rotations: [277.73]
      colors:
      - !RGB {r: 134, g: 134, b: 134}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.695, y: 0, z: 6.871}
      sizes:
      - !Vector3 {x: 0.118, y: 2.514, z: 2.469}
      rotations: [187.73]
      colors:
      - !RGB {r: 134, g: 134, b: 134}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.676, y: 0, z: 13.626}
      sizes:
      - !Vector3 {x: 2.122, y: 0.965, z: 1.779}
      rotations: [92.2]
      colors:
      - !RGB {r: 204, g: 124, b: 138}
  247: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.028, y: 0, z: 21.894}
      rotations: [149.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.579, y: 0, z: 18.934}
      sizes:
      - !Vector3 {x: 1.104, y: 1.104, z: 1.104}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.45, y: 0, z: 20.993}
      sizes:
      - !Vector3 {x: 0.314, y: 3.485, z: 1.585}
      rotations: [35.92]
      colors:
      - !RGB {r: 156, g: 111, b: 108}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.476, y: 0, z: 21.448}
      sizes:
      - !Vector3 {x: 0.314, y: 3.485, z: 0.774}
      rotations: [125.92]
      colors:
      - !RGB {r: 156, g: 111, b: 108}
  248: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.965, y: 0, z: 30.301}
      rotations: [123.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.834, y: 0, z: 22.666}
      sizes:
      - !Vector3 {x: 1.364, y: 1.364, z: 1.364}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.796, y: 0, z: 23.649}
      sizes:
      - !Vector3 {x: 1.162, y: 2.033, z: 12.688}
      rotations: [53.76]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.21, y: 0, z: 30.74}
      sizes:
      - !Vector3 {x: 1.162, y: 2.033, z: 6.2}
      rotations: [323.76]
  249: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.909, y: 0, z: 33.516}
      rotations: [122.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.406, y: 0, z: 28.14}
      sizes:
      - !Vector3 {x: 2.267, y: 2.267, z: 2.267}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.94, y: 0, z: 32.084}
      sizes:
      - !Vector3 {x: 0.231, y: 0.638, z: 4.548}
      rotations: [90]
      colors:
      - !RGB {r: 57, g: 57, b: 57}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.35, y: 0, z: 33.485}
      sizes:
      - !Vector3 {x: 0.231, y: 0.638, z: 2.53}
      rotations: [0]
      colors:
      - !RGB {r: 57, g: 57, b: 57}
  250: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.039, y: 0, z: 31.296}
      rotations: [142.93]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.129, y: 0, z: 21.706}
      sizes:
      - !Vector3 {x: 1.129, y: 1.129, z: 1.129}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.873, y: 0, z: 26.711}
      sizes:
      - !Vector3 {x: 1.184, y: 0, z: 3.385}
      rotations: [96.75]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.995, y: 0, z: 28.072}
      sizes:
      - !Vector3 {x: 1.184, y: 0, z: 3.242}
      rotations: [15.78]
  251: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.137, y: 0, z: 10.522}
      rotations: [340.14]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.659, y: 0, z: 15.703}
      sizes:
      - !Vector3 {x: 1.738, y: 1.738, z: 1.738}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.39, y: 0, z: 12.649}
      sizes:
      - !Vector3 {x: 0.477, y: 1.583, z: 2.147}
      rotations: [204.18]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.16, y: 0, z: 12.337}
      sizes:
      - !Vector3 {x: 0.477, y: 1.583, z: 1.518}
      rotations: [333.2]
  252: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.189, y: 0.742, z: 11.677}
      rotations: [69.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.742, y: 0, z: 11.875}
      sizes:
      - !Vector3 {x: 1.86, y: 1.86, z: 1.86}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.36, y: 0, z: 10.743}
      sizes:
      - !Vector3 {x: 0.949, y: 0.552, z: 4.394}
      rotations: [326.56]
      colors:
      - !RGB {r: 186, g: 99, b: 156}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.431, y: 0, z: 15.164}
      sizes:
      - !Vector3 {x: 0.949, y: 0.552, z: 4.824}
      rotations: [32.25]
      colors:
      - !RGB {r: 186, g: 99, b: 156}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.943, y: 0, z: 11.672}
      sizes:
      - !Vector3 {x: 3.018, y: 0.742, z: 1.95}
      rotations: [88.92]
      colors:
      - !RGB {r: 215, g: 248, b: 225}
  253: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.086, y: 0, z: 29.588}
      rotations: [170.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.112, y: 0, z: 22.58}
      sizes:
      - !Vector3 {x: 1.049, y: 1.049, z: 1.049}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 34.353, y: 0, z: 25.657}
      sizes:
      - !Vector3 {x: 0.596, y: 3.261, z: 4.845}
      rotations: [325.96]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.249, y: 0, z: 25.841}
      sizes:
      - !Vector3 {x: 0.596, y: 3.261, z: 4.401}
      rotations: [214.04]
  254: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.11, y: 0.226, z: 4.688}
      rotations: [327.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.186, y: 0, z: 10.963}
      sizes:
      - !Vector3 {x: 0.877, y: 0.877, z: 0.877}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.148, y: 0, z: 6.896}
      sizes:
      - !Vector3 {x: 0.141, y: 9.088, z: 3.331}
      rotations: [31.28]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.631, y: 0, z: 8.385}
      sizes:
      - !Vector3 {x: 0.141, y: 9.088, z: 3.058}
      rotations: [89.45]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.996, y: 0, z: 4.635}
      sizes:
      - !Vector3 {x: 1.851, y: 0.226, z: 1.658}
      rotations: [245.02]
      colors:
      - !RGB {r: 70, g: 205, b: 234}
  255: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.249, y: 0, z: 30.521}
      rotations: [23.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.781, y: 0, z: 36.303}
      sizes:
      - !Vector3 {x: 0.806, y: 0.806, z: 0.806}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.616, y: 0, z: 33.481}
      sizes:
      - !Vector3 {x: 1.079, y: 2.114, z: 2.637}
      rotations: [137.75]
      colors:
      - !RGB {r: 80, g: 147, b: 125}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.108, y: 0, z: 33.362}
      sizes:
      - !Vector3 {x: 1.079, y: 2.114, z: 2.317}
      rotations: [42.25]
      colors:
      - !RGB {r: 80, g: 147, b: 125}
  256: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.797, y: 0.725, z: 11.842}
      rotations: [25.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.167, y: 0, z: 17.204}
      sizes:
      - !Vector3 {x: 0.915, y: 0.915, z: 0.915}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 35.597, y: 0, z: 14.688}
      sizes:
      - !Vector3 {x: 0.3, y: 1.548, z: 3.332}
      rotations: [234.86]
      colors:
      - !RGB {r: 184, g: 208, b: 31}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.477, y: 0, z: 15.185}
      sizes:
      - !Vector3 {x: 0.3, y: 1.548, z: 4.214}
      rotations: [313.14]
      colors:
      - !RGB {r: 184, g: 208, b: 31}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.9, y: 0, z: 9.81}
      sizes:
      - !Vector3 {x: 1.669, y: 0.725, z: 6.607}
      rotations: [23.84]
      colors:
      - !RGB {r: 175, g: 175, b: 175}
  257: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.731, y: 0, z: 18.631}
      rotations: [287.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.635, y: 0, z: 19.246}
      sizes:
      - !Vector3 {x: 0.962, y: 0.962, z: 0.962}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.989, y: 0, z: 21.511}
      sizes:
      - !Vector3 {x: 1.812, y: 0, z: 3.581}
      rotations: [228.79]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.708, y: 0, z: 18.406}
      sizes:
      - !Vector3 {x: 1.812, y: 0, z: 4.403}
      rotations: [151.03]
  258: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.251, y: 0, z: 7.941}
      rotations: [38.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.431, y: 0, z: 12.203}
      sizes:
      - !Vector3 {x: 0.972, y: 0.972, z: 0.972}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.344, y: 0, z: 9.124}
      sizes:
      - !Vector3 {x: 0.559, y: 3.629, z: 3.619}
      rotations: [353.64]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.449, y: 0, z: 12.059}
      sizes:
      - !Vector3 {x: 0.559, y: 3.629, z: 3.559}
      rotations: [300.24]
  259: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.677, y: 0, z: 4.793}
      rotations: [122.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.695, y: 0, z: 5.14}
      sizes:
      - !Vector3 {x: 0.923, y: 0.923, z: 0.923}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.842, y: 0, z: 3.84}
      sizes:
      - !Vector3 {x: 0.155, y: 1, z: 5.788}
      rotations: [56.96]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.842, y: 0, z: 7.147}
      sizes:
      - !Vector3 {x: 0.155, y: 1, z: 5.786}
      rotations: [303.04]
  260: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.291, y: 1.473, z: 25.056}
      rotations: [125.41]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.312, y: 0, z: 19.259}
      sizes:
      - !Vector3 {x: 1.964, y: 1.964, z: 1.964}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.31, y: 0, z: 23.708}
      sizes:
      - !Vector3 {x: 0.199, y: 7.666, z: 5.789}
      rotations: [245.45]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.099, y: 0, z: 25.476}
      sizes:
      - !Vector3 {x: 3.994, y: 1.473, z: 3.153}
      rotations: [335.45]
      colors:
      - !RGB {r: 125, g: 125, b: 125}
  261: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.025, y: 1.004, z: 4.793}
      rotations: [45.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.785, y: 0, z: 8.977}
      sizes:
      - !Vector3 {x: 0.83, y: 0.83, z: 0.83}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.829, y: 0, z: 8.983}
      sizes:
      - !Vector3 {x: 0.616, y: 5.239, z: 10.961}
      rotations: [136.3]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.368, y: 0, z: 5.48}
      sizes:
      - !Vector3 {x: 1.961, y: 1.004, z: 7.004}
      rotations: [136.3]
      colors:
      - !RGB {r: 120, g: 249, b: 45}
  262: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.607, y: 0.531, z: 17.308}
      rotations: [16.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.271, y: 0, z: 26.629}
      sizes:
      - !Vector3 {x: 0.86, y: 0.86, z: 0.86}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.62, y: 0, z: 21.683}
      sizes:
      - !Vector3 {x: 1.12, y: 5.676, z: 15.51}
      rotations: [234.82]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.447, y: 0, z: 17.9}
      sizes:
      - !Vector3 {x: 1.368, y: 0.531, z: 9.192}
      rotations: [234.82]
      colors:
      - !RGB {r: 244, g: 77, b: 208}
  263: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.33, y: 1.301, z: 28.656}
      rotations: [242.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.545, y: 0, z: 30.522}
      sizes:
      - !Vector3 {x: 1.117, y: 1.117, z: 1.117}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.586, y: 0, z: 27.337}
      sizes:
      - !Vector3 {x: 0.169, y: 4.365, z: 10.285}
      rotations: [192.5]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.57, y: 0, z: 28.825}
      sizes:
      - !Vector3 {x: 3.538, y: 1.301, z: 6.926}
      rotations: [102.5]
      colors:
      - !RGB {r: 175, g: 175, b: 175}
  264: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.754, y: 0.616, z: 17.455}
      rotations: [112.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.41, y: 0, z: 16.115}
      sizes:
      - !Vector3 {x: 0.802, y: 0.802, z: 0.802}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.073, y: 0, z: 16.34}
      sizes:
      - !Vector3 {x: 0.369, y: 1.826, z: 4.2}
      rotations: [2.78]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.747, y: 0, z: 17.313}
      sizes:
      - !Vector3 {x: 2.334, y: 0.616, z: 4.428}
      rotations: [2.78]
      colors:
      - !RGB {r: 145, g: 145, b: 145}
  265: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.043, y: 1.14, z: 31.325}
      rotations: [165.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.741, y: 0, z: 20.781}
      sizes:
      - !Vector3 {x: 1.353, y: 1.353, z: 1.353}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 9.515, y: 0, z: 27.538}
      sizes:
      - !Vector3 {x: 2.276, y: 0, z: 9.573}
      rotations: [270.63]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.042, y: 0, z: 31.259}
      sizes:
      - !Vector3 {x: 1.725, y: 1.14, z: 5.116}
      rotations: [0.63]
      colors:
      - !RGB {r: 165, g: 165, b: 165}
  266: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.912, y: 0.84, z: 8.326}
      rotations: [191.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.335, y: 0, z: 5.767}
      sizes:
      - !Vector3 {x: 1.581, y: 1.581, z: 1.581}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.534, y: 0, z: 7.446}
      sizes:
      - !Vector3 {x: 0.475, y: 1.574, z: 1.36}
      rotations: [243.7]
      colors:
      - !RGB {r: 37, g: 116, b: 156}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.513, y: 0, z: 9.134}
      sizes:
      - !Vector3 {x: 2.162, y: 0.84, z: 3.416}
      rotations: [333.7]
      colors:
      - !RGB {r: 154, g: 236, b: 130}
  267: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.808, y: 0.287, z: 21.39}
      rotations: [35.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.066, y: 0, z: 22.395}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.599, y: 0, z: 24.184}
      sizes:
      - !Vector3 {x: 1.924, y: 0, z: 13.645}
      rotations: [170.12]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.72, y: 0, z: 21.549}
      sizes:
      - !Vector3 {x: 1.441, y: 0.287, z: 4.612}
      rotations: [260.12]
      colors:
      - !RGB {r: 126, g: 126, b: 126}
  268: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.049, y: 0.429, z: 20.248}
      rotations: [81.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.625, y: 0, z: 22.531}
      sizes:
      - !Vector3 {x: 2.092, y: 2.092, z: 2.092}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.558, y: 0, z: 16.877}
      sizes:
      - !Vector3 {x: 1.084, y: 7.106, z: 12.724}
      rotations: [180]
      colors:
      - !RGB {r: 230, g: 230, b: 230}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.049, y: 0, z: 18.227}
      sizes:
      - !Vector3 {x: 1.893, y: 0.429, z: 7.917}
      rotations: [180]
      colors:
      - !RGB {r: 106, g: 106, b: 106}
  269: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.83, y: 1.039, z: 27.184}
      rotations: [136.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.357, y: 0, z: 24.96}
      sizes:
      - !Vector3 {x: 1.105, y: 1.105, z: 1.105}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.73, y: 0, z: 22.376}
      sizes:
      - !Vector3 {x: 1.385, y: 0, z: 20.694}
      rotations: [180]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.651, y: 0, z: 27.184}
      sizes:
      - !Vector3 {x: 1.98, y: 1.039, z: 8.731}
      rotations: [270]
      colors:
      - !RGB {r: 116, g: 97, b: 129}
  270: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.367, y: 0, z: 30.633}
      rotations: [233.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.974, y: 0, z: 24.127}
      sizes:
      - !Vector3 {x: 0.805, y: 0.805, z: 0.805}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.366, y: 0, z: 26.482}
      sizes:
      - !Vector3 {x: 2.169, y: 0, z: 12.157}
      rotations: [294.12]
  271: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.84, y: 0, z: 24.058}
      rotations: [170.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.79, y: 0, z: 15.844}
      sizes:
      - !Vector3 {x: 1.837, y: 1.837, z: 1.837}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.675, y: 0, z: 22.547}
      sizes:
      - !Vector3 {x: 0.325, y: 0.688, z: 12.843}
      rotations: [90.52]
      colors:
      - !RGB {r: 138, g: 211, b: 79}
  272: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.338, y: 0, z: 26.613}
      rotations: [322.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.254, y: 0, z: 29.238}
      sizes:
      - !Vector3 {x: 1.073, y: 1.073, z: 1.073}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.042, y: 0, z: 28.112}
      sizes:
      - !Vector3 {x: 0.478, y: 3.2, z: 2.97}
      rotations: [36.31]
      colors:
      - !RGB {r: 55, g: 55, b: 55}
  273: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.276, y: 0, z: 11.089}
      rotations: [206.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.664, y: 0, z: 2.699}
      sizes:
      - !Vector3 {x: 0.852, y: 0.852, z: 0.852}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.546, y: 0, z: 6.308}
      sizes:
      - !Vector3 {x: 1.129, y: 0, z: 14.584}
      rotations: [102.51]
  274: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.674, y: 0, z: 8.126}
      rotations: [33.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.691, y: 0, z: 16.206}
      sizes:
      - !Vector3 {x: 1.146, y: 1.146, z: 1.146}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.529, y: 0, z: 17.176}
      sizes:
      - !Vector3 {x: 0.429, y: 1.021, z: 21.497}
      rotations: [139.94]
  275: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.645, y: 0, z: 14.107}
      rotations: [143.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.708, y: 0, z: 6.943}
      sizes:
      - !Vector3 {x: 1.361, y: 1.361, z: 1.361}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.954, y: 0, z: 10.515}
      sizes:
      - !Vector3 {x: 1.034, y: 6.41, z: 11.75}
      rotations: [84.55]
  276: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.874, y: 0, z: 34.44}
      rotations: [126.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.691, y: 0, z: 30.448}
      sizes:
      - !Vector3 {x: 2.029, y: 2.029, z: 2.029}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.03, y: 0, z: 31.845}
      sizes:
      - !Vector3 {x: 0.384, y: 0.713, z: 6.676}
      rotations: [270]
      colors:
      - !RGB {r: 109, g: 87, b: 53}
  277: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.561, y: 0, z: 20.09}
      rotations: [301.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.579, y: 0, z: 30.079}
      sizes:
      - !Vector3 {x: 1.096, y: 1.096, z: 1.096}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.607, y: 0, z: 23.48}
      sizes:
      - !Vector3 {x: 0.636, y: 1.686, z: 18.096}
      rotations: [242.86]
      colors:
      - !RGB {r: 224, g: 224, b: 224}
  278: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.61, y: 0.737, z: 18.983}
      rotations: [120.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.654, y: 0, z: 7.62}
      sizes:
      - !Vector3 {x: 1.628, y: 1.628, z: 1.628}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.442, y: 0, z: 15.589}
      sizes:
      - !Vector3 {x: 1.875, y: 0, z: 23.836}
      rotations: [202.5]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.547, y: 0, z: 19.065}
      sizes:
      - !Vector3 {x: 2.215, y: 0.737, z: 1.609}
      rotations: [322.51]
      colors:
      - !RGB {r: 139, g: 139, b: 139}
  279: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.686, y: 0, z: 19.357}
      rotations: [76.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.792, y: 0, z: 24.587}
      sizes:
      - !Vector3 {x: 0.819, y: 0.819, z: 0.819}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.559, y: 0, z: 21.33}
      sizes:
      - !Vector3 {x: 0.352, y: 6.191, z: 24.257}
      rotations: [131.56]
      colors:
      - !RGB {r: 35, g: 76, b: 93}
  280: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.435, y: 0, z: 35.602}
      rotations: [207.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.079, y: 0, z: 28.065}
      sizes:
      - !Vector3 {x: 2.006, y: 2.006, z: 2.006}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 35.026, y: 0, z: 32.052}
      sizes:
      - !Vector3 {x: 0.344, y: 0.562, z: 5.539}
      rotations: [90]
      colors:
      - !RGB {r: 144, g: 144, b: 144}
  281: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.129, y: 0, z: 26.389}
      rotations: [329.05]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.282, y: 0, z: 37.156}
      sizes:
      - !Vector3 {x: 0.847, y: 0.847, z: 0.847}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.909, y: 0, z: 30.323}
      sizes:
      - !Vector3 {x: 0.756, y: 8.975, z: 11.538}
      rotations: [270]
  282: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.659, y: 0, z: 17.545}
      rotations: [149.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.048, y: 0, z: 17.286}
      sizes:
      - !Vector3 {x: 0.97, y: 0.97, z: 0.97}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.195, y: 0, z: 20.219}
      sizes:
      - !Vector3 {x: 0.727, y: 1.501, z: 16.531}
      rotations: [0]
      colors:
      - !RGB {r: 130, g: 146, b: 48}
  283: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.774, y: 0, z: 3.612}
      rotations: [345.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.464, y: 0, z: 7.125}
      sizes:
      - !Vector3 {x: 1.242, y: 1.242, z: 1.242}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.095, y: 0, z: 4.686}
      sizes:
      - !Vector3 {x: 0.362, y: 1.842, z: 2.96}
      rotations: [90]
  284: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.333, y: 0, z: 4.589}
      rotations: [277.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.694, y: 0, z: 1.988}
      sizes:
      - !Vector3 {x: 2.01, y: 2.01, z: 2.01}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.619, y: 0, z: 5.17}
      sizes:
      - !Vector3 {x: 0.682, y: 0.605, z: 10.3}
      rotations: [0]
      colors:
      - !RGB {r: 152, g: 152, b: 152}
  285: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.183, y: 0, z: 37.153}
      rotations: [201.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.615, y: 0, z: 27.353}
      sizes:
      - !Vector3 {x: 1.585, y: 1.585, z: 1.585}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 34.889, y: 0, z: 30.201}
      sizes:
      - !Vector3 {x: 2.486, y: 0, z: 10.182}
      rotations: [270]
  286: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.345, y: 0, z: 23.925}
      rotations: [261.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.65, y: 0, z: 25.99}
      sizes:
      - !Vector3 {x: 0.876, y: 0.876, z: 0.876}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.215, y: 0, z: 14.161}
      sizes:
      - !Vector3 {x: 1.079, y: 1.245, z: 10.389}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.969, y: 0, z: 23.082}
      sizes:
      - !Vector3 {x: 1.079, y: 1.245, z: 16.722}
      rotations: [0]
  287: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.829, y: 0, z: 4.207}
      rotations: [255.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.244, y: 0, z: 1.835}
      sizes:
      - !Vector3 {x: 1.196, y: 1.196, z: 1.196}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.657, y: 0, z: 3.453}
      sizes:
      - !Vector3 {x: 2.466, y: 0, z: 6.867}
      rotations: [0]
  288: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.852, y: 0, z: 5.549}
      rotations: [343.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.099, y: 0, z: 14.979}
      sizes:
      - !Vector3 {x: 1.454, y: 1.454, z: 1.454}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.24, y: 0, z: 11.953}
      sizes:
      - !Vector3 {x: 0.294, y: 4.781, z: 13.286}
      rotations: [90]
      colors:
      - !RGB {r: 102, g: 80, b: 187}
  289: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.767, y: 0, z: 19.332}
      rotations: [84.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.672, y: 0, z: 19.549}
      sizes:
      - !Vector3 {x: 2.019, y: 2.019, z: 2.019}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.902, y: 0, z: 20.027}
      sizes:
      - !Vector3 {x: 0.365, y: 0.673, z: 13.032}
      rotations: [0]
      colors:
      - !RGB {r: 195, g: 195, b: 195}
  290: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.311, y: 0, z: 18.194}
      rotations: [344.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.311, y: 0, z: 37.388}
      sizes:
      - !Vector3 {x: 1.361, y: 1.361, z: 1.361}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.527, y: 0, z: 25.606}
      sizes:
      - !Vector3 {x: 1.169, y: 2.884, z: 18.422}
      rotations: [285.11]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.211, y: 0, z: 19.201}
      sizes:
      - !Vector3 {x: 1.169, y: 2.884, z: 18.184}
      rotations: [216.06]
  291: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.24, y: 0.71, z: 25.324}
      rotations: [59.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.053, y: 0, z: 25.324}
      sizes:
      - !Vector3 {x: 1.192, y: 1.192, z: 1.192}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.704, y: 0, z: 25.087}
      sizes:
      - !Vector3 {x: 0.37, y: 1.175, z: 16.053}
      rotations: [350.81]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.135, y: 0, z: 18.701}
      sizes:
      - !Vector3 {x: 0.37, y: 1.175, z: 10.613}
      rotations: [18.14]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.291, y: 0, z: 25.667}
      sizes:
      - !Vector3 {x: 0.37, y: 1.175, z: 7.562}
      rotations: [296.25]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.985, y: 0, z: 25.089}
      sizes:
      - !Vector3 {x: 2.791, y: 0.71, z: 3.722}
      rotations: [47.27]
      colors:
      - !RGB {r: 36, g: 93, b: 109}
  292: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.763, y: 1.487, z: 17.045}
      rotations: [289.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.405, y: 0, z: 21.32}
      sizes:
      - !Vector3 {x: 0.862, y: 0.862, z: 0.862}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.617, y: 0, z: 21.11}
      sizes:
      - !Vector3 {x: 0.498, y: 1.076, z: 10.524}
      rotations: [352.95]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 6.942, y: 0, z: 14.968}
      sizes:
      - !Vector3 {x: 0.498, y: 1.076, z: 11.662}
      rotations: [171.52]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.433, y: 0, z: 27.367}
      sizes:
      - !Vector3 {x: 0.498, y: 1.076, z: 10.753}
      rotations: [169.3]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.536, y: 0, z: 17.84}
      sizes:
      - !Vector3 {x: 3.019, y: 1.487, z: 3.618}
      rotations: [224.16]
      colors:
      - !RGB {r: 136, g: 136, b: 136}
  293: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.835, y: 0, z: 19.888}
      rotations: [166.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.069, y: 0, z: 7.356}
      sizes:
      - !Vector3 {x: 1.281, y: 1.281, z: 1.281}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.599, y: 0, z: 11.762}
      sizes:
      - !Vector3 {x: 0.665, y: 3.532, z: 9.654}
      rotations: [259.48]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.754, y: 0, z: 17.887}
      sizes:
      - !Vector3 {x: 0.665, y: 3.532, z: 9.219}
      rotations: [239.67]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.23, y: 0, z: 4.044}
      sizes:
      - !Vector3 {x: 0.665, y: 3.532, z: 9.949}
      rotations: [288.7]
  294: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.429, y: 0.577, z: 20.698}
      rotations: [183.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.08, y: 0, z: 11.779}
      sizes:
      - !Vector3 {x: 2.164, y: 2.164, z: 2.164}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.204, y: 0, z: 14.651}
      sizes:
      - !Vector3 {x: 1.03, y: 0.601, z: 7.325}
      rotations: [273.89]
      colors:
      - !RGB {r: 41, g: 236, b: 35}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.271, y: 0, z: 19.099}
      sizes:
      - !Vector3 {x: 1.03, y: 0.601, z: 6.887}
      rotations: [293.93]
      colors:
      - !RGB {r: 41, g: 236, b: 35}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.412, y: 0, z: 20.262}
      sizes:
      - !Vector3 {x: 3.095, y: 0.577, z: 4.276}
      rotations: [182.24]
      colors:
      - !RGB {r: 98, g: 98, b: 98}
  295: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.675, y: 0, z: 21.18}
      rotations: [253.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.424, y: 0, z: 17.991}
      sizes:
      - !Vector3 {x: 1.811, y: 1.811, z: 1.811}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.79, y: 0, z: 19.681}
      sizes:
      - !Vector3 {x: 0.775, y: 9.262, z: 13.085}
      rotations: [334.84]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.417, y: 0, z: 7.888}
      sizes:
      - !Vector3 {x: 0.775, y: 9.262, z: 12.42}
      rotations: [108]
  296: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.264, y: 0, z: 24.533}
      rotations: [241.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.734, y: 0, z: 19.253}
      sizes:
      - !Vector3 {x: 1.227, y: 1.227, z: 1.227}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.416, y: 0, z: 18.309}
      sizes:
      - !Vector3 {x: 0.689, y: 8.284, z: 7.323}
      rotations: [6.27]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.279, y: 0, z: 25.419}
      sizes:
      - !Vector3 {x: 0.689, y: 8.284, z: 7.253}
      rotations: [23.17]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.053, y: 0, z: 20.809}
      sizes:
      - !Vector3 {x: 0.689, y: 8.284, z: 13.271}
      rotations: [11.52]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.213, y: 0, z: 31.596}
      sizes:
      - !Vector3 {x: 0.689, y: 8.284, z: 16.164}
      rotations: [130.39]
  297: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.067, y: 0, z: 25.384}
      rotations: [255.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.447, y: 0, z: 18.192}
      sizes:
      - !Vector3 {x: 2.098, y: 2.098, z: 2.098}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.524, y: 0, z: 23.039}
      sizes:
      - !Vector3 {x: 0.85, y: 0.667, z: 16.834}
      rotations: [124.51]
      colors:
      - !RGB {r: 170, g: 170, b: 170}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.313, y: 0, z: 20.248}
      sizes:
      - !Vector3 {x: 0.85, y: 0.667, z: 15.963}
      rotations: [140.53]
      colors:
      - !RGB {r: 170, g: 170, b: 170}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.313, y: 0, z: 34.701}
      sizes:
      - !Vector3 {x: 0.85, y: 0.667, z: 17.631}
      rotations: [73.61]
      colors:
      - !RGB {r: 170, g: 170, b: 170}
  298: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.234, y: 0, z: 16.812}
      rotations: [45.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.4, y: 0, z: 24.459}
      sizes:
      - !Vector3 {x: 1.708, y: 1.708, z: 1.708}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.649, y: 0, z: 22.814}
      sizes:
      - !Vector3 {x: 0.849, y: 0.644, z: 15.655}
      rotations: [108.21]
      colors:
      - !RGB {r: 141, g: 40, b: 194}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.97, y: 0, z: 18.886}
      sizes:
      - !Vector3 {x: 0.849, y: 0.644, z: 13.835}
      rotations: [116.7]
      colors:
      - !RGB {r: 141, g: 40, b: 194}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.668, y: 0, z: 13.03}
      sizes:
      - !Vector3 {x: 0.849, y: 0.644, z: 7.655}
      rotations: [128.61]
      colors:
      - !RGB {r: 141, g: 40, b: 194}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.735, y: 0, z: 7.355}
      sizes:
      - !Vector3 {x: 0.849, y: 0.644, z: 7.412}
      rotations: [148.18]
      colors:
      - !RGB {r: 141, g: 40, b: 194}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.011, y: 0, z: 28.184}
      sizes:
      - !Vector3 {x: 0.849, y: 0.644, z: 13.68}
      rotations: [268.33]
      colors:
      - !RGB {r: 141, g: 40, b: 194}
  299: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.819, y: 0, z: 18.58}
      rotations: [42.65]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.913, y: 0, z: 30.504}
      sizes:
      - !Vector3 {x: 2.168, y: 2.168, z: 2.168}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.433, y: 0, z: 26.072}
      sizes:
      - !Vector3 {x: 0.266, y: 0.578, z: 13.021}
      rotations: [259.26]
      colors:
      - !RGB {r: 7, g: 218, b: 165}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.771, y: 0, z: 21.938}
      sizes:
      - !Vector3 {x: 0.266, y: 0.578, z: 6.994}
      rotations: [256.91]
      colors:
      - !RGB {r: 7, g: 218, b: 165}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.674, y: 0, z: 20.069}
      sizes:
      - !Vector3 {x: 0.266, y: 0.578, z: 7.596}
      rotations: [253.71]
      colors:
      - !RGB {r: 7, g: 218, b: 165}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.723, y: 0, z: 16.436}
      sizes:
      - !Vector3 {x: 0.266, y: 0.578, z: 7.614}
      rotations: [124.56]
      colors:
      - !RGB {r: 7, g: 218, b: 165}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.417, y: 0, z: 11.618}
      sizes:
      - !Vector3 {x: 0.266, y: 0.578, z: 5.974}
      rotations: [150.03]
      colors:
      - !RGB {r: 7, g: 218, b: 165}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.131, y: 0, z: 35.556}
      sizes:
      - !Vector3 {x: 0.266, y: 0.578, z: 7.066}
      rotations: [299.2]
      colors:
      - !RGB {r: 7, g: 218, b: 165}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.045, y: 0, z: 34.79}
      sizes:
      - !Vector3 {x: 0.266, y: 0.578, z: 6.075}
      rotations: [216.36]
      colors:
      - !RGB {r: 7, g: 218, b: 165}
  300: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.167, y: 0, z: 21.683}
      rotations: [93.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.482, y: 0, z: 22.278}
      sizes:
      - !Vector3 {x: 0.921, y: 0.921, z: 0.921}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.211, y: 0, z: 22.221}
      sizes:
      - !Vector3 {x: 1.228, y: 0, z: 15.855}
      rotations: [27.74]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.376, y: 0, z: 21.071}
      sizes:
      - !Vector3 {x: 1.228, y: 0, z: 16.976}
      rotations: [44.57]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.353, y: 0, z: 29.203}
      sizes:
      - !Vector3 {x: 1.228, y: 0, z: 8.068}
      rotations: [356.38]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 9.336, y: 0, z: 33.734}
      sizes:
      - !Vector3 {x: 1.228, y: 0, z: 9.578}
      rotations: [276.04]
  301: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.751, y: 0, z: 23.671}
      rotations: [253.42]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.131, y: 0, z: 19.23}
      sizes:
      - !Vector3 {x: 1.363, y: 1.363, z: 1.363}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.209, y: 0, z: 20.775}
      sizes:
      - !Vector3 {x: 0.322, y: 5.87, z: 11.834}
      rotations: [110.32]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.428, y: 0, z: 11.856}
      sizes:
      - !Vector3 {x: 0.322, y: 5.87, z: 10.791}
      rotations: [340.11]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.894, y: 0, z: 26.004}
      sizes:
      - !Vector3 {x: 0.322, y: 5.87, z: 9.9}
      rotations: [50.92]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.918, y: 0, z: 13.394}
      sizes:
      - !Vector3 {x: 0.322, y: 5.87, z: 10.995}
      rotations: [107.95]
  302: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.155, y: 0, z: 16.66}
      rotations: [333.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.363, y: 0, z: 29.26}
      sizes:
      - !Vector3 {x: 1.055, y: 1.055, z: 1.055}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.921, y: 0, z: 20.964}
      sizes:
      - !Vector3 {x: 0.608, y: 1.099, z: 13.511}
      rotations: [74.57]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.561, y: 0, z: 30.944}
      sizes:
      - !Vector3 {x: 0.608, y: 1.099, z: 12.097}
      rotations: [123.39]
  303: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.285, y: 0, z: 10.445}
      rotations: [331.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.388, y: 0, z: 22.393}
      sizes:
      - !Vector3 {x: 1.533, y: 1.533, z: 1.533}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.095, y: 0, z: 12.651}
      sizes:
      - !Vector3 {x: 1.146, y: 0, z: 12.185}
      rotations: [240.67]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.305, y: 0, z: 18.814}
      sizes:
      - !Vector3 {x: 1.146, y: 0, z: 12.948}
      rotations: [263.19]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.036, y: 0, z: 11.345}
      sizes:
      - !Vector3 {x: 1.146, y: 0, z: 12.397}
      rotations: [189.83]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.877, y: 0, z: 30.539}
      sizes:
      - !Vector3 {x: 1.146, y: 0, z: 5.946}
      rotations: [165.97]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 9.62, y: 0, z: 25.363}
      sizes:
      - !Vector3 {x: 1.146, y: 0, z: 7.515}
      rotations: [232.41]
  304: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.874, y: 0, z: 14.507}
      rotations: [283.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.622, y: 0, z: 18.823}
      sizes:
      - !Vector3 {x: 1.081, y: 1.081, z: 1.081}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.269, y: 0, z: 17.705}
      sizes:
      - !Vector3 {x: 1.762, y: 0, z: 17.46}
      rotations: [179.71]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.91, y: 0, z: 15.786}
      sizes:
      - !Vector3 {x: 1.762, y: 0, z: 17.437}
      rotations: [140.71]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.478, y: 0, z: 18.867}
      sizes:
      - !Vector3 {x: 1.762, y: 0, z: 8.91}
      rotations: [308.38]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.625, y: 0, z: 25.26}
      sizes:
      - !Vector3 {x: 1.762, y: 0, z: 8.973}
      rotations: [36.05]
  305: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.161, y: 0.989, z: 11.774}
      rotations: [88.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.095, y: 0, z: 13.089}
      sizes:
      - !Vector3 {x: 1.313, y: 1.313, z: 1.313}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.381, y: 0, z: 11.576}
      sizes:
      - !Vector3 {x: 1.096, y: 1.963, z: 16.959}
      rotations: [351.03]
      colors:
      - !RGB {r: 176, g: 245, b: 183}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.675, y: 0, z: 10.935}
      sizes:
      - !Vector3 {x: 1.096, y: 1.963, z: 17.357}
      rotations: [352.48]
      colors:
      - !RGB {r: 176, g: 245, b: 183}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.858, y: 0, z: 11.749}
      sizes:
      - !Vector3 {x: 3.574, y: 0.989, z: 2.772}
      rotations: [85.28]
      colors:
      - !RGB {r: 13, g: 65, b: 239}
  306: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.521, y: 0, z: 12.625}
      rotations: [177.68]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.518, y: 0, z: 20.357}
      sizes:
      - !Vector3 {x: 1.098, y: 1.098, z: 1.098}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.247, y: 0, z: 15.36}
      sizes:
      - !Vector3 {x: 1.333, y: 0, z: 16.091}
      rotations: [176.97]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.385, y: 0, z: 20.307}
      sizes:
      - !Vector3 {x: 1.333, y: 0, z: 14.838}
      rotations: [28.26]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.075, y: 0, z: 29.107}
      sizes:
      - !Vector3 {x: 1.333, y: 0, z: 13.819}
      rotations: [69.5]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 7.804, y: 0, z: 16.885}
      sizes:
      - !Vector3 {x: 1.333, y: 0, z: 8.552}
      rotations: [155.04]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 7.738, y: 0, z: 8.725}
      sizes:
      - !Vector3 {x: 1.333, y: 0, z: 9.347}
      rotations: [203.6]
  307: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.845, y: 1.027, z: 20.137}
      rotations: [38.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.775, y: 0, z: 31.399}
      sizes:
      - !Vector3 {x: 1.988, y: 1.988, z: 1.988}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.371, y: 0, z: 31.522}
      sizes:
      - !Vector3 {x: 0.177, y: 0.746, z: 9.01}
      rotations: [175.98]
      colors:
      - !RGB {r: 184, g: 179, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.381, y: 0, z: 24.954}
      sizes:
      - !Vector3 {x: 0.177, y: 0.746, z: 11.901}
      rotations: [109.34]
      colors:
      - !RGB {r: 184, g: 179, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.19, y: 0, z: 22.3}
      sizes:
      - !Vector3 {x: 0.177, y: 0.746, z: 21.352}
      rotations: [114.37]
      colors:
      - !RGB {r: 184, g: 179, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.456, y: 0, z: 29.424}
      sizes:
      - !Vector3 {x: 0.177, y: 0.746, z: 8.566}
      rotations: [298.78]
      colors:
      - !RGB {r: 184, g: 179, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.522, y: 0, z: 28.711}
      sizes:
      - !Vector3 {x: 0.177, y: 0.746, z: 11.541}
      rotations: [241.26]
      colors:
      - !RGB {r: 184, g: 179, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.401, y: 0, z: 11.578}
      sizes:
      - !Vector3 {x: 0.177, y: 0.746, z: 9.382}
      rotations: [287.89]
      colors:
      - !RGB {r: 184, g: 179, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.619, y: 0, z: 8.529}
      sizes:
      - !Vector3 {x: 0.177, y: 0.746, z: 9.144}
      rotations: [194.98]
      colors:
      - !RGB {r: 184, g: 179, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.676, y: 0, z: 20.031}
      sizes:
      - !Vector3 {x: 1.265, y: 1.027, z: 2.331}
      rotations: [57.87]
      colors:
      - !RGB {r: 225, g: 156, b: 37}
  308: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.221, y: 0, z: 20.182}
      rotations: [259.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.221, y: 0, z: 9.445}
      sizes:
      - !Vector3 {x: 1.676, y: 1.676, z: 1.676}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.832, y: 0, z: 11.422}
      sizes:
      - !Vector3 {x: 0.44, y: 1.199, z: 9.938}
      rotations: [289.63]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.668, y: 0, z: 16.547}
      sizes:
      - !Vector3 {x: 0.44, y: 1.199, z: 4.849}
      rotations: [274.26]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.333, y: 0, z: 16.687}
      sizes:
      - !Vector3 {x: 0.44, y: 1.199, z: 5.717}
      rotations: [269.15]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.206, y: 0, z: 13.91}
      sizes:
      - !Vector3 {x: 0.44, y: 1.199, z: 5.269}
      rotations: [39.94]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.136, y: 0, z: 16.993}
      sizes:
      - !Vector3 {x: 0.44, y: 1.199, z: 4.691}
      rotations: [65.29]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.905, y: 0, z: 25.733}
      sizes:
      - !Vector3 {x: 0.44, y: 1.199, z: 9.371}
      rotations: [330.3]
  309: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.589, y: 0, z: 32.752}
      rotations: [21.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.606, y: 0, z: 31.298}
      sizes:
      - !Vector3 {x: 1.042, y: 1.042, z: 1.042}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.589, y: 0, z: 32.254}
      sizes:
      - !Vector3 {x: 0.605, y: 1.229, z: 11.393}
      rotations: [37.5]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.191, y: 0, z: 30.853}
      sizes:
      - !Vector3 {x: 0.605, y: 1.229, z: 5.287}
      rotations: [58.35]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.681, y: 0, z: 35.151}
      sizes:
      - !Vector3 {x: 0.605, y: 1.229, z: 5.354}
      rotations: [340.41]
  310: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.686, y: 0.568, z: 28.721}
      rotations: [175.47]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.873, y: 0, z: 20.256}
      sizes:
      - !Vector3 {x: 0.985, y: 0.985, z: 0.985}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.409, y: 0, z: 26.48}
      sizes:
      - !Vector3 {x: 1.668, y: 0, z: 9.925}
      rotations: [270]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.068, y: 0, z: 28.721}
      sizes:
      - !Vector3 {x: 2.774, y: 0.568, z: 6.248}
      rotations: [270]
      colors:
      - !RGB {r: 22, g: 81, b: 71}
  311: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.447, y: 0.719, z: 17.62}
      rotations: [91.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.074, y: 0, z: 19.51}
      sizes:
      - !Vector3 {x: 0.842, y: 0.842, z: 0.842}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.929, y: 0, z: 15.171}
      sizes:
      - !Vector3 {x: 1.089, y: 4.751, z: 19.347}
      rotations: [175.3]
      colors:
      - !RGB {r: 100, g: 1, b: 37}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.59, y: 0, z: 17.796}
      sizes:
      - !Vector3 {x: 1.364, y: 0.719, z: 11.076}
      rotations: [265.3]
      colors:
      - !RGB {r: 80, g: 80, b: 80}
  312: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.287, y: 0.41, z: 18.184}
      rotations: [97.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.39, y: 0, z: 18.298}
      sizes:
      - !Vector3 {x: 2.026, y: 2.026, z: 2.026}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.726, y: 0, z: 19.687}
      sizes:
      - !Vector3 {x: 0.698, y: 5.626, z: 6.36}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.287, y: 0, z: 19.396}
      sizes:
      - !Vector3 {x: 2.139, y: 0.41, z: 6.1}
      rotations: [0]
      colors:
      - !RGB {r: 193, g: 193, b: 193}
  313: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.498, y: 0.361, z: 22.202}
      rotations: [273.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.709, y: 0, z: 27.218}
      sizes:
      - !Vector3 {x: 0.815, y: 0.815, z: 0.815}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 8.273, y: 0, z: 23.794}
      sizes:
      - !Vector3 {x: 1.179, y: 0, z: 6.981}
      rotations: [243.47]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.74, y: 0, z: 21.823}
      sizes:
      - !Vector3 {x: 3.618, y: 0.361, z: 4.757}
      rotations: [243.47]
      colors:
      - !RGB {r: 167, g: 167, b: 167}
  314: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.035, y: 0.729, z: 13.894}
      rotations: [179.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.657, y: 0, z: 6.491}
      sizes:
      - !Vector3 {x: 0.889, y: 0.889, z: 0.889}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.437, y: 0, z: 8.354}
      sizes:
      - !Vector3 {x: 0.905, y: 4.701, z: 8.333}
      rotations: [270]
      colors:
      - !RGB {r: 181, g: 181, b: 181}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.035, y: 0, z: 12.022}
      sizes:
      - !Vector3 {x: 3.614, y: 0.729, z: 6.393}
      rotations: [0]
      colors:
      - !RGB {r: 255, g: 215, b: 167}
  315: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.305, y: 0.5, z: 15.06}
      rotations: [207.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.472, y: 0, z: 15.419}
      sizes:
      - !Vector3 {x: 2.356, y: 2.356, z: 2.356}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.329, y: 0, z: 10.978}
      sizes:
      - !Vector3 {x: 0.166, y: 1.16, z: 16.494}
      rotations: [180]
      colors:
      - !RGB {r: 229, g: 229, b: 229}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.606, y: 0, z: 15.06}
      sizes:
      - !Vector3 {x: 1.944, y: 0.5, z: 10.346}
      rotations: [90]
      colors:
      - !RGB {r: 199, g: 199, b: 199}
  316: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.054, y: 0.919, z: 24.239}
      rotations: [164.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.786, y: 0, z: 17.118}
      sizes:
      - !Vector3 {x: 1.344, y: 1.344, z: 1.344}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 10.118, y: 0, z: 22.814}
      sizes:
      - !Vector3 {x: 1.189, y: 0, z: 10.737}
      rotations: [253.82]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.818, y: 0, z: 25.051}
      sizes:
      - !Vector3 {x: 3.257, y: 0.919, z: 4.348}
      rotations: [343.82]
      colors:
      - !RGB {r: 26, g: 169, b: 30}
  317: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.633, y: 0.536, z: 19.816}
      rotations: [48.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.484, y: 0, z: 25.167}
      sizes:
      - !Vector3 {x: 1.34, y: 1.34, z: 1.34}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.081, y: 0, z: 21.338}
      sizes:
      - !Vector3 {x: 0.573, y: 1.674, z: 6.842}
      rotations: [336.78]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.288, y: 0, z: 20.62}
      sizes:
      - !Vector3 {x: 1.411, y: 0.536, z: 6.147}
      rotations: [336.78]
      colors:
      - !RGB {r: 5, g: 170, b: 129}
  318: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.028, y: 0.277, z: 20.865}
      rotations: [220.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.144, y: 0, z: 16.508}
      sizes:
      - !Vector3 {x: 1.148, y: 1.148, z: 1.148}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.52, y: 0, z: 19.438}
      sizes:
      - !Vector3 {x: 0.447, y: 7.161, z: 10.979}
      rotations: [333.47]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.333, y: 0, z: 20.518}
      sizes:
      - !Vector3 {x: 3.679, y: 0.277, z: 7.302}
      rotations: [63.47]
      colors:
      - !RGB {r: 158, g: 242, b: 182}
  319: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.962, y: 0.807, z: 14.312}
      rotations: [127.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.51, y: 0, z: 9.011}
      sizes:
      - !Vector3 {x: 1.894, y: 1.894, z: 1.894}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.804, y: 0, z: 10.714}
      sizes:
      - !Vector3 {x: 0.479, y: 1.927, z: 15.232}
      rotations: [19]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.331, y: 0, z: 14.873}
      sizes:
      - !Vector3 {x: 1.434, y: 0.807, z: 6.867}
      rotations: [289]
      colors:
      - !RGB {r: 153, g: 153, b: 153}
  320: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.945, y: 0, z: 3.729}
      rotations: [28.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.051, y: 0, z: 14.949}
      sizes:
      - !Vector3 {x: 1.809, y: 1.809, z: 1.809}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.975, y: 0, z: 8.485}
      sizes:
      - !Vector3 {x: 0.959, y: 0.645, z: 8.223}
      rotations: [91.84]
      colors:
      - !RGB {r: 192, g: 192, b: 192}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.489, y: 0, z: 5.388}
      sizes:
      - !Vector3 {x: 0.959, y: 0.645, z: 4.902}
      rotations: [181.84]
      colors:
      - !RGB {r: 192, g: 192, b: 192}
  321: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.041, y: 0, z: 19.321}
      rotations: [236.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.512, y: 0, z: 10.954}
      sizes:
      - !Vector3 {x: 1.22, y: 1.22, z: 1.22}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.912, y: 0, z: 13.564}
      sizes:
      - !Vector3 {x: 0.641, y: 1.102, z: 10.494}
      rotations: [93.27]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.321, y: 0, z: 10.287}
      sizes:
      - !Vector3 {x: 0.641, y: 1.102, z: 5.247}
      rotations: [183.27]
  322: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.594, y: 0.59, z: 28.049}
      rotations: [208.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.192, y: 0, z: 16.319}
      sizes:
      - !Vector3 {x: 1.105, y: 1.105, z: 1.105}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.371, y: 0, z: 19.64}
      sizes:
      - !Vector3 {x: 1.958, y: 0, z: 13.643}
      rotations: [259.23]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.405, y: 0, z: 14.502}
      sizes:
      - !Vector3 {x: 1.958, y: 0, z: 7.866}
      rotations: [169.23]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.94, y: 0, z: 28.529}
      sizes:
      - !Vector3 {x: 1.94, y: 0.59, z: 5.1}
      rotations: [106.17]
      colors:
      - !RGB {r: 140, g: 235, b: 11}
  323: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.444, y: 0, z: 21.343}
      rotations: [239.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.568, y: 0, z: 19.04}
      sizes:
      - !Vector3 {x: 2.045, y: 2.045, z: 2.045}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.86, y: 0, z: 18.262}
      sizes:
      - !Vector3 {x: 0.675, y: 0.708, z: 4.412}
      rotations: [0]
      colors:
      - !RGB {r: 119, g: 1, b: 141}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.596, y: 0, z: 20.825}
      sizes:
      - !Vector3 {x: 0.675, y: 0.708, z: 3.812}
      rotations: [270]
      colors:
      - !RGB {r: 119, g: 1, b: 141}
  324: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.022, y: 0, z: 35.814}
      rotations: [261.75]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.44, y: 0, z: 35.86}
      sizes:
      - !Vector3 {x: 0.98, y: 0.98, z: 0.98}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.752, y: 0, z: 36.524}
      sizes:
      - !Vector3 {x: 1.025, y: 7.878, z: 2}
      rotations: [190.04]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.881, y: 0, z: 34.768}
      sizes:
      - !Vector3 {x: 1.025, y: 7.878, z: 1.771}
      rotations: [100.04]
  325: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.032, y: 0, z: 9.811}
      rotations: [254.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.585, y: 0, z: 8.037}
      sizes:
      - !Vector3 {x: 2.233, y: 2.233, z: 2.233}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.857, y: 0, z: 8.786}
      sizes:
      - !Vector3 {x: 0.837, y: 0.68, z: 6.729}
      rotations: [0]
      colors:
      - !RGB {r: 110, g: 244, b: 90}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.895, y: 0, z: 12.589}
      sizes:
      - !Vector3 {x: 0.837, y: 0.68, z: 7.047}
      rotations: [270]
      colors:
      - !RGB {r: 110, g: 244, b: 90}
  326: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.401, y: 0, z: 21.652}
      rotations: [106.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.211, y: 0, z: 15.72}
      sizes:
      - !Vector3 {x: 1.176, y: 1.176, z: 1.176}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.36, y: 0, z: 17.394}
      sizes:
      - !Vector3 {x: 0.182, y: 5.852, z: 15.731}
      rotations: [66.23]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.936, y: 0, z: 13.17}
      sizes:
      - !Vector3 {x: 0.182, y: 5.852, z: 16.033}
      rotations: [156.23]
  327: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.42, y: 0, z: 12.936}
      rotations: [2.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.817, y: 0, z: 23.558}
      sizes:
      - !Vector3 {x: 1.329, y: 1.329, z: 1.329}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.629, y: 0, z: 15.468}
      sizes:
      - !Vector3 {x: 1.155, y: 0, z: 8.591}
      rotations: [84.1]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.358, y: 0, z: 11.495}
      sizes:
      - !Vector3 {x: 1.155, y: 0, z: 8.876}
      rotations: [174.1]
  328: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.274, y: 0, z: 12.188}
      rotations: [211.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.584, y: 0, z: 8.654}
      sizes:
      - !Vector3 {x: 1.952, y: 1.952, z: 1.952}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.999, y: 0, z: 10.828}
      sizes:
      - !Vector3 {x: 0.336, y: 1.871, z: 3.571}
      rotations: [128.63]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.381, y: 0, z: 8.146}
      sizes:
      - !Vector3 {x: 0.336, y: 1.871, z: 3.337}
      rotations: [218.63]
  329: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.884, y: 0, z: 3.724}
      rotations: [44.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.144, y: 0, z: 12.86}
      sizes:
      - !Vector3 {x: 0.877, y: 0.877, z: 0.877}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.923, y: 0, z: 8.206}
      sizes:
      - !Vector3 {x: 1.267, y: 0, z: 12.048}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.946, y: 0, z: 11.381}
      sizes:
      - !Vector3 {x: 1.267, y: 0, z: 6.351}
      rotations: [0]
  330: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.323, y: 0, z: 28.569}
      rotations: [20.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.346, y: 0, z: 35.423}
      sizes:
      - !Vector3 {x: 2.14, y: 2.14, z: 2.14}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.027, y: 0, z: 34.008}
      sizes:
      - !Vector3 {x: 0.181, y: 0.699, z: 17.338}
      rotations: [90]
      colors:
      - !RGB {r: 243, g: 254, b: 199}
  331: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.759, y: 0, z: 31.461}
      rotations: [208.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.297, y: 0, z: 22.354}
      sizes:
      - !Vector3 {x: 2.358, y: 2.358, z: 2.358}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.202, y: 0, z: 27.251}
      sizes:
      - !Vector3 {x: 0.48, y: 0.618, z: 15.684}
      rotations: [90]
      colors:
      - !RGB {r: 177, g: 177, b: 177}
  332: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.079, y: 0, z: 1.457}
      rotations: [335.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.94, y: 0, z: 12.718}
      sizes:
      - !Vector3 {x: 2.251, y: 2.251, z: 2.251}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.219, y: 0, z: 12.216}
      sizes:
      - !Vector3 {x: 0.548, y: 0.568, z: 27.273}
      rotations: [52.7]
      colors:
      - !RGB {r: 219, g: 9, b: 214}
  333: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.197, y: 0, z: 1.47}
      rotations: [277.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.938, y: 0, z: 8.963}
      sizes:
      - !Vector3 {x: 1.926, y: 1.926, z: 1.926}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.955, y: 0, z: 9.091}
      sizes:
      - !Vector3 {x: 0.559, y: 6.066, z: 23.78}
      rotations: [236.38]
  334: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.43, y: 0, z: 8.598}
      rotations: [350.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.043, y: 0, z: 17.812}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.937, y: 0, z: 19.211}
      sizes:
      - !Vector3 {x: 0.346, y: 8.795, z: 20.079}
      rotations: [226.01]
  335: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.723, y: 0, z: 21.171}
      rotations: [7.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.87, y: 0, z: 19.151}
      sizes:
      - !Vector3 {x: 0.996, y: 0.996, z: 0.996}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.574, y: 0, z: 17.219}
      sizes:
      - !Vector3 {x: 1.861, y: 0, z: 19.858}
      rotations: [180]
  336: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.603, y: 0, z: 20.789}
      rotations: [292.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.708, y: 0, z: 31.487}
      sizes:
      - !Vector3 {x: 2.391, y: 2.391, z: 2.391}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.07, y: 0, z: 21.999}
      sizes:
      - !Vector3 {x: 1.144, y: 0.652, z: 28.92}
      rotations: [6.71]
      colors:
      - !RGB {r: 221, g: 221, b: 221}
  337: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 37.08, y: 0, z: 27.683}
      rotations: [241.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.512, y: 0, z: 25.428}
      sizes:
      - !Vector3 {x: 0.811, y: 0.811, z: 0.811}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 33.172, y: 0, z: 27.533}
      sizes:
      - !Vector3 {x: 0.146, y: 6.033, z: 14.729}
      rotations: [19.72]
  338: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.39, y: 1.479, z: 17.16}
      rotations: [71.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.623, y: 0, z: 23.423}
      sizes:
      - !Vector3 {x: 0.88, y: 0.88, z: 0.88}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.654, y: 0, z: 22.35}
      sizes:
      - !Vector3 {x: 0.928, y: 2.38, z: 20.595}
      rotations: [180]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.416, y: 0, z: 17.513}
      sizes:
      - !Vector3 {x: 2.62, y: 1.479, z: 2.253}
      rotations: [4.22]
      colors:
      - !RGB {r: 188, g: 188, b: 188}
  339: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.787, y: 0, z: 24.805}
      rotations: [173.47]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.389, y: 0, z: 27.735}
      sizes:
      - !Vector3 {x: 2.093, y: 2.093, z: 2.093}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.636, y: 0, z: 23.209}
      sizes:
      - !Vector3 {x: 0.255, y: 6.562, z: 15.481}
      rotations: [0]
  340: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.835, y: 0, z: 38.376}
      rotations: [134.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.904, y: 0, z: 30.819}
      sizes:
      - !Vector3 {x: 1.82, y: 1.82, z: 1.82}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.508, y: 0, z: 32.727}
      sizes:
      - !Vector3 {x: 0.894, y: 5.125, z: 5.894}
      rotations: [0]
      colors:
      - !RGB {r: 153, g: 153, b: 153}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.569, y: 0, z: 36.141}
      sizes:
      - !Vector3 {x: 0.894, y: 5.125, z: 5.186}
      rotations: [90]
      colors:
      - !RGB {r: 153, g: 153, b: 153}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.629, y: 0, z: 31.627}
      sizes:
      - !Vector3 {x: 0.894, y: 5.125, z: 8.093}
      rotations: [180]
      colors:
      - !RGB {r: 153, g: 153, b: 153}
  341: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.898, y: 1.255, z: 7.002}
      rotations: [260.68]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.314, y: 0, z: 7.68}
      sizes:
      - !Vector3 {x: 1.044, y: 1.044, z: 1.044}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.692, y: 0, z: 10.433}
      sizes:
      - !Vector3 {x: 0.365, y: 2.946, z: 1.409}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.598, y: 0, z: 8.592}
      sizes:
      - !Vector3 {x: 0.365, y: 2.946, z: 3.277}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.864, y: 0, z: 6.751}
      sizes:
      - !Vector3 {x: 0.365, y: 2.946, z: 1.065}
      rotations: [270]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.122, y: 0, z: 6.781}
      sizes:
      - !Vector3 {x: 2.633, y: 1.255, z: 3.901}
      rotations: [134.59]
      colors:
      - !RGB {r: 176, g: 223, b: 5}
  342: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.913, y: 0, z: 26.727}
      rotations: [275.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.414, y: 0, z: 23.786}
      sizes:
      - !Vector3 {x: 1.607, y: 1.607, z: 1.607}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.844, y: 0, z: 26.537}
      sizes:
      - !Vector3 {x: 0.938, y: 0.561, z: 4.665}
      rotations: [68.5]
      colors:
      - !RGB {r: 129, g: 129, b: 129}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.827, y: 0, z: 24.125}
      sizes:
      - !Vector3 {x: 0.938, y: 0.561, z: 6.429}
      rotations: [158.5]
      colors:
      - !RGB {r: 129, g: 129, b: 129}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.164, y: 0, z: 19.489}
      sizes:
      - !Vector3 {x: 0.938, y: 0.561, z: 5.514}
      rotations: [248.5]
      colors:
      - !RGB {r: 129, g: 129, b: 129}
  343: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.152, y: 0, z: 22.112}
      rotations: [184.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 37.215, y: 0, z: 24.601}
      sizes:
      - !Vector3 {x: 2.177, y: 2.177, z: 2.177}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.993, y: 0, z: 20.479}
      sizes:
      - !Vector3 {x: 1.054, y: 0.741, z: 13.046}
      rotations: [171.89]
      colors:
      - !RGB {r: 220, g: 181, b: 133}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.851, y: 0, z: 14.457}
      sizes:
      - !Vector3 {x: 1.054, y: 0.741, z: 12.767}
      rotations: [81.89]
      colors:
      - !RGB {r: 220, g: 181, b: 133}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.618, y: 0, z: 23.117}
      sizes:
      - !Vector3 {x: 1.054, y: 0.741, z: 14.426}
      rotations: [351.89]
      colors:
      - !RGB {r: 220, g: 181, b: 133}
  344: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.983, y: 0, z: 14.707}
      rotations: [101.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.972, y: 0, z: 9.594}
      sizes:
      - !Vector3 {x: 0.979, y: 0.979, z: 0.979}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.979, y: 0, z: 10.208}
      sizes:
      - !Vector3 {x: 0.184, y: 7.058, z: 6.745}
      rotations: [82.65]
      colors:
      - !RGB {r: 149, g: 149, b: 149}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 35.923, y: 0, z: 14.622}
      sizes:
      - !Vector3 {x: 0.184, y: 7.058, z: 7.777}
      rotations: [352.65]
      colors:
      - !RGB {r: 149, g: 149, b: 149}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.029, y: 0, z: 18.024}
      sizes:
      - !Vector3 {x: 0.184, y: 7.058, z: 8.613}
      rotations: [262.65]
      colors:
      - !RGB {r: 149, g: 149, b: 149}
  345: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.507, y: 0, z: 10.169}
      rotations: [67.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.137, y: 0, z: 15.846}
      sizes:
      - !Vector3 {x: 0.929, y: 0.929, z: 0.929}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.268, y: 0, z: 14.159}
      sizes:
      - !Vector3 {x: 0.158, y: 5.866, z: 12.538}
      rotations: [302.1]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.772, y: 0, z: 22.164}
      sizes:
      - !Vector3 {x: 0.158, y: 5.866, z: 10.711}
      rotations: [32.1]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.592, y: 0, z: 23.698}
      sizes:
      - !Vector3 {x: 0.158, y: 5.866, z: 11.42}
      rotations: [122.1]
  346: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.85, y: 0, z: 21.561}
      rotations: [270.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 2.57, y: 0, z: 22.842}
      sizes:
      - !Vector3 {x: 1.941, y: 1.941, z: 1.941}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.105, y: 0, z: 18.627}
      sizes:
      - !Vector3 {x: 1.171, y: 0.56, z: 4.299}
      rotations: [90]
      colors:
      - !RGB {r: 150, g: 31, b: 105}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.86, y: 0, z: 23.568}
      sizes:
      - !Vector3 {x: 1.171, y: 0.56, z: 8.671}
      rotations: [0]
      colors:
      - !RGB {r: 150, g: 31, b: 105}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.628, y: 0, z: 28.509}
      sizes:
      - !Vector3 {x: 1.171, y: 0.56, z: 5.252}
      rotations: [270]
      colors:
      - !RGB {r: 150, g: 31, b: 105}
  347: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.663, y: 0, z: 26.99}
      rotations: [69.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.574, y: 0, z: 28.716}
      sizes:
      - !Vector3 {x: 0.84, y: 0.84, z: 0.84}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.77, y: 0, z: 32.705}
      sizes:
      - !Vector3 {x: 0.912, y: 8.707, z: 1.514}
      rotations: [250.69]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.541, y: 0, z: 29.63}
      sizes:
      - !Vector3 {x: 0.912, y: 8.707, z: 4.699}
      rotations: [160.69]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.409, y: 0, z: 27.291}
      sizes:
      - !Vector3 {x: 0.912, y: 8.707, z: 1.027}
      rotations: [70.69]
  348: !Arena
    t: 80
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.889, y: 0, z: 8.475}
      rotations: [103.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.259, y: 0, z: 6.727}
      sizes:
      - !Vector3 {x: 0.947, y: 0.947, z: 0.947}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 6.627, y: 0, z: 5.771}
      sizes:
      - !Vector3 {x: 0.763, y: 5.168, z: 0.12}
      rotations: [107.45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.685, y: 0, z: 7.596}
      sizes:
      - !Vector3 {x: 0.763, y: 5.168, z: 3.312}
      rotations: [17.45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.8, y: 0, z: 9.716}
      sizes:
      - !Vector3 {x: 0.763, y: 5.168, z: 0.25}
      rotations: [287.45]
  349: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.838, y: 1.231, z: 16.368}
      rotations: [23.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.5, y: 0, z: 31.636}
      sizes:
      - !Vector3 {x: 1.085, y: 1.085, z: 1.085}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.374, y: 0, z: 18.262}
      sizes:
      - !Vector3 {x: 0.352, y: 1.129, z: 15.432}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.564, y: 0, z: 26.174}
      sizes:
      - !Vector3 {x: 0.352, y: 1.129, z: 11.988}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.754, y: 0, z: 19.147}
      sizes:
      - !Vector3 {x: 0.352, y: 1.129, z: 13.663}
      rotations: [180]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.82, y: 0, z: 16.307}
      sizes:
      - !Vector3 {x: 3.223, y: 1.231, z: 8.858}
      rotations: [16.98]
      colors:
      - !RGB {r: 224, g: 224, b: 224}
  350: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.969, y: 0, z: 23.891}
      rotations: [55.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.24, y: 0, z: 30.987}
      sizes:
      - !Vector3 {x: 1.065, y: 1.065, z: 1.065}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.707, y: 0, z: 34.701}
      sizes:
      - !Vector3 {x: 0.433, y: 5.343, z: 10.559}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.525, y: 0, z: 29.185}
      sizes:
      - !Vector3 {x: 0.433, y: 5.343, z: 17.892}
      rotations: [270]
  351: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.368, y: 0, z: 13.395}
      rotations: [128.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.216, y: 0, z: 3.083}
      sizes:
      - !Vector3 {x: 1.83, y: 1.83, z: 1.83}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.752, y: 0, z: 4.761}
      sizes:
      - !Vector3 {x: 1.024, y: 1.498, z: 9.482}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.352, y: 0, z: 10.033}
      sizes:
      - !Vector3 {x: 1.024, y: 1.498, z: 12.135}
      rotations: [90]
  352: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.685, y: 0, z: 31.812}
      rotations: [265.68]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.632, y: 0, z: 31.586}
      sizes:
      - !Vector3 {x: 2.295, y: 2.295, z: 2.295}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.603, y: 0, z: 33.716}
      sizes:
      - !Vector3 {x: 0.406, y: 0.725, z: 12.528}
      rotations: [180]
      colors:
      - !RGB {r: 32, g: 248, b: 164}
  353: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.738, y: 0, z: 24.917}
      rotations: [133.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 37.603, y: 0, z: 19.898}
      sizes:
      - !Vector3 {x: 0.866, y: 0.866, z: 0.866}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 36.441, y: 0, z: 22.04}
      sizes:
      - !Vector3 {x: 0.338, y: 4.439, z: 8.581}
      rotations: [0]
  354: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.829, y: 0, z: 6.272}
      rotations: [255.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.308, y: 0, z: 12.459}
      sizes:
      - !Vector3 {x: 1.513, y: 1.513, z: 1.513}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.399, y: 0, z: 11.059}
      sizes:
      - !Vector3 {x: 1.147, y: 2.672, z: 10.758}
      rotations: [90]
      colors:
      - !RGB {r: 149, g: 149, b: 149}
  355: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.491, y: 0, z: 5.954}
      rotations: [21.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.651, y: 0, z: 16.394}
      sizes:
      - !Vector3 {x: 0.808, y: 0.808, z: 0.808}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 34.813, y: 0, z: 10.193}
      sizes:
      - !Vector3 {x: 1.088, y: 1.08, z: 10.335}
      rotations: [270]
  356: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.423, y: 1.195, z: 14.716}
      rotations: [182.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.512, y: 0, z: 5.748}
      sizes:
      - !Vector3 {x: 0.821, y: 0.821, z: 0.821}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.804, y: 0, z: 11.067}
      sizes:
      - !Vector3 {x: 0.213, y: 4.173, z: 23.492}
      rotations: [270]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.716, y: 0, z: 15.618}
      sizes:
      - !Vector3 {x: 2.556, y: 1.195, z: 3.297}
      rotations: [197.98]
      colors:
      - !RGB {r: 174, g: 174, b: 174}
  357: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.801, y: 0, z: 26.052}
      rotations: [236.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.828, y: 0, z: 19.495}
      sizes:
      - !Vector3 {x: 1.718, y: 1.718, z: 1.718}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.819, y: 0, z: 24.906}
      sizes:
      - !Vector3 {x: 0.949, y: 2.626, z: 16.845}
      rotations: [180]
      colors:
      - !RGB {r: 49, g: 184, b: 53}
  358: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.84, y: 0, z: 25.941}
      rotations: [12.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.572, y: 0, z: 32.857}
      sizes:
      - !Vector3 {x: 2.489, y: 2.489, z: 2.489}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.248, y: 0, z: 34.478}
      sizes:
      - !Vector3 {x: 0.548, y: 0.742, z: 11.004}
      rotations: [180]
      colors:
      - !RGB {r: 0, g: 150, b: 196}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.697, y: 0, z: 28.682}
      sizes:
      - !Vector3 {x: 0.548, y: 0.742, z: 8.514}
      rotations: [270]
      colors:
      - !RGB {r: 0, g: 150, b: 196}
  359: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.153, y: 0, z: 15.909}
      rotations: [99.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.94, y: 0, z: 14.324}
      sizes:
      - !Vector3 {x: 1.775, y: 1.775, z: 1.775}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 4.033, y: 0, z: 5.717}
      sizes:
      - !Vector3 {x: 1.991, y: 0, z: 8.027}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 8.047, y: 0, z: 13.414}
      sizes:
      - !Vector3 {x: 1.991, y: 0, z: 15.393}
      rotations: [0]
  360: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.151, y: 0, z: 25.558}
      rotations: [169.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.668, y: 0, z: 13.634}
      sizes:
      - !Vector3 {x: 1.566, y: 1.566, z: 1.566}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.214, y: 0, z: 21.594}
      sizes:
      - !Vector3 {x: 0.226, y: 0.636, z: 22.702}
      rotations: [242.5]
      colors:
      - !RGB {r: 36, g: 175, b: 249}
  361: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.675, y: 0, z: 22.139}
      rotations: [232.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.897, y: 0, z: 32.358}
      sizes:
      - !Vector3 {x: 0.922, y: 0.922, z: 0.922}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.636, y: 0, z: 30.665}
      sizes:
      - !Vector3 {x: 0.474, y: 7.451, z: 21.872}
      rotations: [270]
  362: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.645, y: 0, z: 11.852}
      rotations: [213.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.952, y: 0, z: 9.376}
      sizes:
      - !Vector3 {x: 0.807, y: 0.807, z: 0.807}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.657, y: 0, z: 11.979}
      sizes:
      - !Vector3 {x: 1.045, y: 1.57, z: 7.649}
      rotations: [325.35]
      colors:
      - !RGB {r: 196, g: 139, b: 213}
  363: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.918, y: 0.292, z: 22.047}
      rotations: [269.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.934, y: 0, z: 24.233}
      sizes:
      - !Vector3 {x: 2.412, y: 2.412, z: 2.412}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.781, y: 0, z: 23.723}
      sizes:
      - !Vector3 {x: 0.395, y: 0.669, z: 25.79}
      rotations: [180]
      colors:
      - !RGB {r: 96, g: 169, b: 159}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.974, y: 0, z: 22.483}
      sizes:
      - !Vector3 {x: 2.545, y: 0.292, z: 5.602}
      rotations: [187.33]
      colors:
      - !RGB {r: 104, g: 86, b: 109}
  364: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.081, y: 0, z: 32.571}
      rotations: [310.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.261, y: 0, z: 36.856}
      sizes:
      - !Vector3 {x: 0.85, y: 0.85, z: 0.85}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.262, y: 0, z: 35.568}
      sizes:
      - !Vector3 {x: 0.277, y: 1.768, z: 6.138}
      rotations: [50.37]
  365: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.672, y: 0.996, z: 8.851}
      rotations: [355.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.508, y: 0, z: 17.732}
      sizes:
      - !Vector3 {x: 0.949, y: 0.949, z: 0.949}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.006, y: 0, z: 14.551}
      sizes:
      - !Vector3 {x: 0.489, y: 1.825, z: 15.999}
      rotations: [280.55]
      colors:
      - !RGB {r: 220, g: 220, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.314, y: 0, z: 8.52}
      sizes:
      - !Vector3 {x: 1.685, y: 0.996, z: 6.096}
      rotations: [256.3]
      colors:
      - !RGB {r: 74, g: 74, b: 74}
  366: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.506, y: 0, z: 34.51}
      rotations: [156.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.629, y: 0, z: 29.923}
      sizes:
      - !Vector3 {x: 1.015, y: 1.015, z: 1.015}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.311, y: 0, z: 33.926}
      sizes:
      - !Vector3 {x: 0.885, y: 2.02, z: 9.365}
      rotations: [240.07]
      colors:
      - !RGB {r: 230, g: 131, b: 203}
  367: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.953, y: 0.515, z: 17.01}
      rotations: [298.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.582, y: 0, z: 20.347}
      sizes:
      - !Vector3 {x: 1.701, y: 1.701, z: 1.701}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.794, y: 0, z: 20.626}
      sizes:
      - !Vector3 {x: 0.152, y: 0.647, z: 19.409}
      rotations: [180]
      colors:
      - !RGB {r: 74, g: 79, b: 204}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.329, y: 0, z: 16.537}
      sizes:
      - !Vector3 {x: 2.266, y: 0.515, z: 3.695}
      rotations: [232.84]
      colors:
      - !RGB {r: 225, g: 12, b: 128}
  368: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.986, y: 0, z: 1.134}
      rotations: [339.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.651, y: 0, z: 8.716}
      sizes:
      - !Vector3 {x: 0.924, y: 0.924, z: 0.924}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.108, y: 0, z: 3.919}
      sizes:
      - !Vector3 {x: 0.868, y: 1.7, z: 12.964}
      rotations: [270]
  369: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.32, y: 0, z: 15.046}
      rotations: [353.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.365, y: 0, z: 15.795}
      sizes:
      - !Vector3 {x: 1.625, y: 1.625, z: 1.625}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.688, y: 0, z: 17.036}
      sizes:
      - !Vector3 {x: 0.464, y: 5.313, z: 14.412}
      rotations: [180]
      colors:
      - !RGB {r: 116, g: 156, b: 104}
  370: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.068, y: 0, z: 19.732}
      rotations: [226.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.533, y: 0, z: 12.113}
      sizes:
      - !Vector3 {x: 0.841, y: 0.841, z: 0.841}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.423, y: 0, z: 12.043}
      sizes:
      - !Vector3 {x: 0.133, y: 2.528, z: 2.587}
      rotations: [2.53]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.729, y: 0, z: 13.544}
      sizes:
      - !Vector3 {x: 0.133, y: 2.528, z: 5.343}
      rotations: [272.53]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.924, y: 0, z: 12.551}
      sizes:
      - !Vector3 {x: 0.133, y: 2.528, z: 2.057}
      rotations: [182.53]
  371: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.512, y: 0, z: 10.341}
      rotations: [166.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.667, y: 0, z: 4.177}
      sizes:
      - !Vector3 {x: 1.45, y: 1.45, z: 1.45}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.744, y: 0, z: 6.723}
      sizes:
      - !Vector3 {x: 1.924, y: 0, z: 2.485}
      rotations: [333.9]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.179, y: 0, z: 6.361}
      sizes:
      - !Vector3 {x: 1.924, y: 0, z: 6.722}
      rotations: [243.9]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.723, y: 0, z: 3.735}
      sizes:
      - !Vector3 {x: 1.924, y: 0, z: 2.555}
      rotations: [153.9]
  372: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.245, y: 0, z: 29.878}
      rotations: [92.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.409, y: 0, z: 29.983}
      sizes:
      - !Vector3 {x: 1.321, y: 1.321, z: 1.321}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 5.505, y: 0, z: 34.185}
      sizes:
      - !Vector3 {x: 1.723, y: 0, z: 3.083}
      rotations: [99.16]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 6.476, y: 0, z: 30.526}
      sizes:
      - !Vector3 {x: 1.723, y: 0, z: 6.916}
      rotations: [189.16]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 4.328, y: 0, z: 27.369}
      sizes:
      - !Vector3 {x: 1.723, y: 0, z: 3.238}
      rotations: [279.16]
  373: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.349, y: 0, z: 17.559}
      rotations: [118.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.01, y: 0, z: 10.375}
      sizes:
      - !Vector3 {x: 0.885, y: 0.885, z: 0.885}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.969, y: 0, z: 25.455}
      sizes:
      - !Vector3 {x: 1.194, y: 0, z: 10.304}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.121, y: 0, z: 18.858}
      sizes:
      - !Vector3 {x: 1.194, y: 0, z: 13.193}
      rotations: [180]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.281, y: 0, z: 12.261}
      sizes:
      - !Vector3 {x: 1.194, y: 0, z: 11.68}
      rotations: [270]
  374: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.329, y: 0.62, z: 23.575}
      rotations: [343.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.863, y: 0, z: 30.923}
      sizes:
      - !Vector3 {x: 1.635, y: 1.635, z: 1.635}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.374, y: 0, z: 30.046}
      sizes:
      - !Vector3 {x: 0.379, y: 0.636, z: 4.971}
      rotations: [189.87]
      colors:
      - !RGB {r: 102, g: 152, b: 55}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.073, y: 0, z: 26.842}
      sizes:
      - !Vector3 {x: 0.379, y: 0.636, z: 5.998}
      rotations: [99.87]
      colors:
      - !RGB {r: 102, g: 152, b: 55}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.753, y: 0, z: 29.279}
      sizes:
      - !Vector3 {x: 0.379, y: 0.636, z: 5.646}
      rotations: [9.87]
      colors:
      - !RGB {r: 102, g: 152, b: 55}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.003, y: 0, z: 23.727}
      sizes:
      - !Vector3 {x: 1.229, y: 0.62, z: 8.778}
      rotations: [276.55]
      colors:
      - !RGB {r: 131, g: 139, b: 158}
  375: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.499, y: 0, z: 25.189}
      rotations: [210.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.409, y: 0, z: 15.926}
      sizes:
      - !Vector3 {x: 1.46, y: 1.46, z: 1.46}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.52, y: 0, z: 21.027}
      sizes:
      - !Vector3 {x: 0.995, y: 1.093, z: 14.825}
      rotations: [301.03]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.767, y: 0, z: 18.533}
      sizes:
      - !Vector3 {x: 0.995, y: 1.093, z: 14.324}
      rotations: [211.03]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.106, y: 0, z: 8.766}
      sizes:
      - !Vector3 {x: 0.995, y: 1.093, z: 11.328}
      rotations: [121.03]
  376: !Arena
    t: 110
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.581, y: 0, z: 5.632}
      rotations: [262.53]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.255, y: 0, z: 5.604}
      sizes:
      - !Vector3 {x: 0.924, y: 0.924, z: 0.924}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.835, y: 0, z: 8.187}
      sizes:
      - !Vector3 {x: 0.336, y: 5.345, z: 1.628}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.837, y: 0, z: 5.92}
      sizes:
      - !Vector3 {x: 0.336, y: 5.345, z: 4.157}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.898, y: 0, z: 3.653}
      sizes:
      - !Vector3 {x: 0.336, y: 5.345, z: 1.502}
      rotations: [270]
  377: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.238, y: 0.331, z: 9.352}
      rotations: [104.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.463, y: 0, z: 8.242}
      sizes:
      - !Vector3 {x: 2.428, y: 2.428, z: 2.428}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.689, y: 0, z: 5.683}
      sizes:
      - !Vector3 {x: 0.926, y: 0.736, z: 5.689}
      rotations: [270]
      colors:
      - !RGB {r: 36, g: 217, b: 233}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.362, y: 0, z: 10.758}
      sizes:
      - !Vector3 {x: 0.926, y: 0.736, z: 9.185}
      rotations: [0]
      colors:
      - !RGB {r: 36, g: 217, b: 233}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.783, y: 0, z: 15.834}
      sizes:
      - !Vector3 {x: 0.926, y: 0.736, z: 5.876}
      rotations: [90]
      colors:
      - !RGB {r: 36, g: 217, b: 233}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.023, y: 0, z: 7.181}
      sizes:
      - !Vector3 {x: 2.402, y: 0.331, z: 6.005}
      rotations: [5.65]
      colors:
      - !RGB {r: 86, g: 86, b: 86}
  378: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.921, y: 0, z: 7.407}
      rotations: [241.22]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.828, y: 0, z: 19.856}
      sizes:
      - !Vector3 {x: 2.396, y: 2.396, z: 2.396}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.252, y: 0, z: 19.059}
      sizes:
      - !Vector3 {x: 0.148, y: 0.702, z: 11.651}
      rotations: [107.72]
      colors:
      - !RGB {r: 239, g: 46, b: 240}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.604, y: 0, z: 19.492}
      sizes:
      - !Vector3 {x: 0.148, y: 0.702, z: 4.503}
      rotations: [17.72]
      colors:
      - !RGB {r: 239, g: 46, b: 240}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.603, y: 0, z: 23.552}
      sizes:
      - !Vector3 {x: 0.148, y: 0.702, z: 11.812}
      rotations: [287.72]
      colors:
      - !RGB {r: 239, g: 46, b: 240}
  379: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.897, y: 0.86, z: 21.885}
      rotations: [273.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.734, y: 0, z: 21.835}
      sizes:
      - !Vector3 {x: 2.156, y: 2.156, z: 2.156}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.637, y: 0, z: 25.636}
      sizes:
      - !Vector3 {x: 0.451, y: 0.574, z: 11.918}
      rotations: [270]
      colors:
      - !RGB {r: 229, g: 229, b: 229}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.432, y: 0, z: 19.309}
      sizes:
      - !Vector3 {x: 0.451, y: 0.574, z: 12.163}
      rotations: [180]
      colors:
      - !RGB {r: 229, g: 229, b: 229}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.044, y: 0, z: 12.982}
      sizes:
      - !Vector3 {x: 0.451, y: 0.574, z: 12.733}
      rotations: [90]
      colors:
      - !RGB {r: 229, g: 229, b: 229}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.429, y: 0, z: 20.443}
      sizes:
      - !Vector3 {x: 3.623, y: 0.86, z: 4.951}
      rotations: [197.97]
      colors:
      - !RGB {r: 215, g: 215, b: 215}
  380: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.869, y: 0, z: 24.031}
      rotations: [50.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.207, y: 0, z: 25.27}
      sizes:
      - !Vector3 {x: 1.347, y: 1.347, z: 1.347}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.246, y: 0, z: 26.067}
      sizes:
      - !Vector3 {x: 0.398, y: 4.263, z: 20.681}
      rotations: [8.38]
      colors:
      - !RGB {r: 28, g: 30, b: 5}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.021, y: 0, z: 35.742}
      sizes:
      - !Vector3 {x: 0.398, y: 4.263, z: 10.148}
      rotations: [98.38]
      colors:
      - !RGB {r: 28, g: 30, b: 5}
  381: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.897, y: 0, z: 10.389}
      rotations: [103.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.123, y: 0, z: 10.562}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 15.888, y: 0, z: 11.144}
      sizes:
      - !Vector3 {x: 1.021, y: 0, z: 12.276}
      rotations: [344.08]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.035, y: 0, z: 18.425}
      sizes:
      - !Vector3 {x: 1.021, y: 0, z: 10.047}
      rotations: [74.08]
  382: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.466, y: 0, z: 18.484}
      rotations: [80.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.39, y: 0, z: 22.898}
      sizes:
      - !Vector3 {x: 1.156, y: 1.156, z: 1.156}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 31.742, y: 0, z: 20.314}
      sizes:
      - !Vector3 {x: 2.181, y: 0, z: 13.638}
      rotations: [356.38]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.135, y: 0, z: 26.729}
      sizes:
      - !Vector3 {x: 2.181, y: 0, z: 12.378}
      rotations: [266.38]
  383: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.156, y: 1.229, z: 21.85}
      rotations: [249.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.155, y: 0, z: 16.324}
      sizes:
      - !Vector3 {x: 2.109, y: 2.109, z: 2.109}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.158, y: 0, z: 18.576}
      sizes:
      - !Vector3 {x: 0.863, y: 0.569, z: 15.629}
      rotations: [179.32]
      colors:
      - !RGB {r: 180, g: 180, b: 180}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.493, y: 0, z: 10.242}
      sizes:
      - !Vector3 {x: 0.863, y: 0.569, z: 10.624}
      rotations: [269.32]
      colors:
      - !RGB {r: 180, g: 180, b: 180}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.184, y: 0, z: 21.814}
      sizes:
      - !Vector3 {x: 1.614, y: 1.229, z: 10.301}
      rotations: [143.11]
      colors:
      - !RGB {r: 23, g: 13, b: 182}
  384: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.65, y: 0, z: 15.887}
      rotations: [81.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.754, y: 0, z: 16.069}
      sizes:
      - !Vector3 {x: 0.954, y: 0.954, z: 0.954}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.578, y: 0, z: 15.909}
      sizes:
      - !Vector3 {x: 0.3, y: 4.193, z: 10.126}
      rotations: [336.65]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.839, y: 0, z: 21.722}
      sizes:
      - !Vector3 {x: 0.3, y: 4.193, z: 4.747}
      rotations: [66.65]
  385: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.137, y: 0, z: 28.532}
      rotations: [178.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.75, y: 0, z: 15.57}
      sizes:
      - !Vector3 {x: 0.896, y: 0.896, z: 0.896}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.212, y: 0, z: 18.708}
      sizes:
      - !Vector3 {x: 0.356, y: 1.45, z: 18.366}
      rotations: [291.63]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.04, y: 0, z: 15.984}
      sizes:
      - !Vector3 {x: 0.356, y: 1.45, z: 12.906}
      rotations: [201.63]
  386: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.21, y: 0.363, z: 20.237}
      rotations: [254.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.547, y: 0, z: 17.943}
      sizes:
      - !Vector3 {x: 1.693, y: 1.693, z: 1.693}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.865, y: 0, z: 19.714}
      sizes:
      - !Vector3 {x: 0.935, y: 0.587, z: 5.95}
      rotations: [177.93]
      colors:
      - !RGB {r: 202, g: 2, b: 174}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.805, y: 0, z: 16.175}
      sizes:
      - !Vector3 {x: 0.935, y: 0.587, z: 3.399}
      rotations: [267.93]
      colors:
      - !RGB {r: 202, g: 2, b: 174}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.087, y: 0, z: 20.187}
      sizes:
      - !Vector3 {x: 1.82, y: 0.363, z: 2.976}
      rotations: [247.95]
      colors:
      - !RGB {r: 158, g: 158, b: 158}
  387: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.228, y: 0, z: 22.154}
      rotations: [295.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.381, y: 0, z: 27.08}
      sizes:
      - !Vector3 {x: 1.496, y: 1.496, z: 1.496}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.774, y: 0, z: 27.043}
      sizes:
      - !Vector3 {x: 0.677, y: 1.6, z: 14.77}
      rotations: [195.24]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.263, y: 0, z: 21.336}
      sizes:
      - !Vector3 {x: 0.677, y: 1.6, z: 12.707}
      rotations: [285.24]
  388: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.167, y: 0, z: 14.306}
      rotations: [78.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.735, y: 0, z: 15.154}
      sizes:
      - !Vector3 {x: 1.761, y: 1.761, z: 1.761}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.379, y: 0, z: 14.189}
      sizes:
      - !Vector3 {x: 0.171, y: 0.591, z: 10.566}
      rotations: [13.06]
      colors:
      - !RGB {r: 193, g: 235, b: 30}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.296, y: 0, z: 20.436}
      sizes:
      - !Vector3 {x: 0.171, y: 0.591, z: 8.619}
      rotations: [283.06]
      colors:
      - !RGB {r: 193, g: 235, b: 30}
  389: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.681, y: 0, z: 20.449}
      rotations: [189.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.829, y: 0, z: 16.893}
      sizes:
      - !Vector3 {x: 0.811, y: 0.811, z: 0.811}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.669, y: 0, z: 18.89}
      sizes:
      - !Vector3 {x: 1.145, y: 1.572, z: 3.119}
      rotations: [270]
      colors:
      - !RGB {r: 173, g: 203, b: 4}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.517, y: 0, z: 17.912}
      sizes:
      - !Vector3 {x: 1.145, y: 1.572, z: 0.771}
      rotations: [180]
      colors:
      - !RGB {r: 173, g: 203, b: 4}
  390: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.187, y: 0, z: 25.475}
      rotations: [90.47]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.133, y: 0, z: 25.475}
      sizes:
      - !Vector3 {x: 1.312, y: 1.312, z: 1.312}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 31.689, y: 0, z: 25.136}
      sizes:
      - !Vector3 {x: 1.187, y: 0, z: 10.212}
      rotations: [21.68]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.618, y: 0, z: 16.003}
      sizes:
      - !Vector3 {x: 1.187, y: 0, z: 4.54}
      rotations: [199.6]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.575, y: 0, z: 11.968}
      sizes:
      - !Vector3 {x: 1.187, y: 0, z: 4.577}
      rotations: [214.04]
  391: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.413, y: 0, z: 36.716}
      rotations: [159.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.754, y: 0, z: 21.748}
      sizes:
      - !Vector3 {x: 0.882, y: 0.882, z: 0.882}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.437, y: 0, z: 24.798}
      sizes:
      - !Vector3 {x: 0.615, y: 2.729, z: 18.91}
      rotations: [106.15]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.911, y: 0, z: 32.025}
      sizes:
      - !Vector3 {x: 0.615, y: 2.729, z: 8.378}
      rotations: [102.58]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.24, y: 0, z: 29.489}
      sizes:
      - !Vector3 {x: 0.615, y: 2.729, z: 8.912}
      rotations: [111.03]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.116, y: 0, z: 19.36}
      sizes:
      - !Vector3 {x: 0.615, y: 2.729, z: 18.072}
      rotations: [296.69]
  392: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.309, y: 0, z: 14.491}
      rotations: [46.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.339, y: 0, z: 28.512}
      sizes:
      - !Vector3 {x: 1.743, y: 1.743, z: 1.743}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.705, y: 0, z: 23.527}
      sizes:
      - !Vector3 {x: 0.123, y: 0.735, z: 23.883}
      rotations: [309.85]
      colors:
      - !RGB {r: 37, g: 54, b: 35}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.609, y: 0, z: 19.825}
      sizes:
      - !Vector3 {x: 0.123, y: 0.735, z: 20.41}
      rotations: [302.14]
      colors:
      - !RGB {r: 37, g: 54, b: 35}
  393: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.835, y: 0, z: 17.667}
      rotations: [56.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.835, y: 0, z: 29.95}
      sizes:
      - !Vector3 {x: 1.4, y: 1.4, z: 1.4}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.726, y: 0, z: 22.174}
      sizes:
      - !Vector3 {x: 1.088, y: 6.099, z: 20.366}
      rotations: [230.22]
      colors:
      - !RGB {r: 122, g: 122, b: 122}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.023, y: 0, z: 12.701}
      sizes:
      - !Vector3 {x: 1.088, y: 6.099, z: 7.026}
      rotations: [23.67]
      colors:
      - !RGB {r: 122, g: 122, b: 122}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.158, y: 0, z: 15.733}
      sizes:
      - !Vector3 {x: 1.088, y: 6.099, z: 8.328}
      rotations: [97.21]
      colors:
      - !RGB {r: 122, g: 122, b: 122}
  394: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.815, y: 1.163, z: 15.734}
      rotations: [300.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.092, y: 0, z: 15.285}
      sizes:
      - !Vector3 {x: 0.863, y: 0.863, z: 0.863}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.158, y: 0, z: 15.535}
      sizes:
      - !Vector3 {x: 0.54, y: 6.76, z: 10.798}
      rotations: [195.46]
      colors:
      - !RGB {r: 226, g: 13, b: 199}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.561, y: 0, z: 7.742}
      sizes:
      - !Vector3 {x: 0.54, y: 6.76, z: 4.447}
      rotations: [98.85]
      colors:
      - !RGB {r: 226, g: 13, b: 199}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.391, y: 0, z: 8.739}
      sizes:
      - !Vector3 {x: 0.54, y: 6.76, z: 5.509}
      rotations: [61.74]
      colors:
      - !RGB {r: 226, g: 13, b: 199}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.695, y: 0, z: 15.689}
      sizes:
      - !Vector3 {x: 1.237, y: 1.163, z: 3.075}
      rotations: [249.59]
      colors:
      - !RGB {r: 1, g: 107, b: 121}
  395: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.503, y: 0, z: 5.395}
      rotations: [10.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.701, y: 0, z: 20.268}
      sizes:
      - !Vector3 {x: 1.528, y: 1.528, z: 1.528}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.154, y: 0, z: 12.591}
      sizes:
      - !Vector3 {x: 1.984, y: 0, z: 15.318}
      rotations: [257.13]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.124, y: 0, z: 19.055}
      sizes:
      - !Vector3 {x: 1.984, y: 0, z: 8.466}
      rotations: [240.6]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.769, y: 0, z: 18.002}
      sizes:
      - !Vector3 {x: 1.984, y: 0, z: 9.557}
      rotations: [282.39]
  396: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.201, y: 0, z: 22.258}
      rotations: [252.53]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.297, y: 0, z: 21.116}
      sizes:
      - !Vector3 {x: 0.807, y: 0.807, z: 0.807}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.337, y: 0, z: 27.592}
      sizes:
      - !Vector3 {x: 0.207, y: 9.579, z: 11.419}
      rotations: [185.65]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.264, y: 0, z: 18.279}
      sizes:
      - !Vector3 {x: 0.207, y: 9.579, z: 9.847}
      rotations: [135.55]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.621, y: 0, z: 21.158}
      sizes:
      - !Vector3 {x: 0.207, y: 9.579, z: 18.564}
      rotations: [154.76]
  397: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.284, y: 0, z: 16.843}
      rotations: [116.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.716, y: 0, z: 14.674}
      sizes:
      - !Vector3 {x: 0.819, y: 0.819, z: 0.819}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.583, y: 0, z: 16.409}
      sizes:
      - !Vector3 {x: 0.553, y: 6.604, z: 16.617}
      rotations: [328.03]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.334, y: 0, z: 13.686}
      sizes:
      - !Vector3 {x: 0.553, y: 6.604, z: 9.236}
      rotations: [292.25]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.601, y: 0, z: 20.603}
      sizes:
      - !Vector3 {x: 0.553, y: 6.604, z: 9.796}
      rotations: [8.51]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.854, y: 0, z: 5.365}
      sizes:
      - !Vector3 {x: 0.553, y: 6.604, z: 16.022}
      rotations: [267.94]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.97, y: 0, z: 19.503}
      sizes:
      - !Vector3 {x: 0.553, y: 6.604, z: 17.562}
      rotations: [335.6]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.371, y: 0, z: 24.11}
      sizes:
      - !Vector3 {x: 0.553, y: 6.604, z: 9.734}
      rotations: [328.84]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.271, y: 0, z: 32.903}
      sizes:
      - !Vector3 {x: 0.553, y: 6.604, z: 9.026}
      rotations: [353.25]
  398: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.22, y: 0, z: 8.975}
      rotations: [85.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.769, y: 0, z: 10.757}
      sizes:
      - !Vector3 {x: 2.168, y: 2.168, z: 2.168}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.537, y: 0, z: 9.571}
      sizes:
      - !Vector3 {x: 0.49, y: 7.115, z: 15.01}
      rotations: [141.75]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.51, y: 0, z: 11.811}
      sizes:
      - !Vector3 {x: 0.49, y: 7.115, z: 7.375}
      rotations: [128.07]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.815, y: 0, z: 6.889}
      sizes:
      - !Vector3 {x: 0.49, y: 7.115, z: 5.633}
      rotations: [215.85]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.124, y: 0, z: 21.386}
      sizes:
      - !Vector3 {x: 0.49, y: 7.115, z: 15.971}
      rotations: [186.27]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.777, y: 0, z: 20.875}
      sizes:
      - !Vector3 {x: 0.49, y: 7.115, z: 14.185}
      rotations: [192.89]
  399: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.342, y: 0, z: 11.183}
      rotations: [298.05]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.218, y: 0, z: 15.068}
      sizes:
      - !Vector3 {x: 2.198, y: 2.198, z: 2.198}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.454, y: 0, z: 13.206}
      sizes:
      - !Vector3 {x: 0.622, y: 0.662, z: 18.244}
      rotations: [208.48]
      colors:
      - !RGB {r: 112, g: 206, b: 100}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.552, y: 0, z: 13.976}
      sizes:
      - !Vector3 {x: 0.622, y: 0.662, z: 8.943}
      rotations: [247.95]
      colors:
      - !RGB {r: 112, g: 206, b: 100}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.483, y: 0, z: 7.974}
      sizes:
      - !Vector3 {x: 0.622, y: 0.662, z: 8.912}
      rotations: [149.87]
      colors:
      - !RGB {r: 112, g: 206, b: 100}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.505, y: 0, z: 29.248}
      sizes:
      - !Vector3 {x: 0.622, y: 0.662, z: 9.362}
      rotations: [146.8]
      colors:
      - !RGB {r: 112, g: 206, b: 100}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.274, y: 0, z: 26.217}
      sizes:
      - !Vector3 {x: 0.622, y: 0.662, z: 9.92}
      rotations: [77.99]
      colors:
      - !RGB {r: 112, g: 206, b: 100}
  400: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.417, y: 0, z: 27.756}
      rotations: [124.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.819, y: 0, z: 20.524}
      sizes:
      - !Vector3 {x: 1.736, y: 1.736, z: 1.736}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.069, y: 0, z: 21.411}
      sizes:
      - !Vector3 {x: 0.92, y: 2.247, z: 5.761}
      rotations: [304.47]
      colors:
      - !RGB {r: 121, g: 56, b: 110}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.89, y: 0, z: 21.084}
      sizes:
      - !Vector3 {x: 0.92, y: 2.247, z: 4.272}
      rotations: [211.8]
      colors:
      - !RGB {r: 121, g: 56, b: 110}
  401: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.693, y: 0.942, z: 22.392}
      rotations: [51.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.874, y: 0, z: 27.726}
      sizes:
      - !Vector3 {x: 1.079, y: 1.079, z: 1.079}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.779, y: 0, z: 25.911}
      sizes:
      - !Vector3 {x: 1.478, y: 0, z: 7.847}
      rotations: [290.82]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.916, y: 0, z: 30.832}
      sizes:
      - !Vector3 {x: 1.478, y: 0, z: 9.011}
      rotations: [38.49]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.633, y: 0, z: 22.341}
      sizes:
      - !Vector3 {x: 1.733, y: 0.942, z: 1.579}
      rotations: [49.21]
      colors:
      - !RGB {r: 159, g: 73, b: 121}
  402: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.084, y: 0, z: 9.813}
      rotations: [4.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.656, y: 0, z: 17.87}
      sizes:
      - !Vector3 {x: 1.678, y: 1.678, z: 1.678}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.155, y: 0, z: 21.634}
      sizes:
      - !Vector3 {x: 0.817, y: 1.013, z: 9.487}
      rotations: [174.94]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.787, y: 0, z: 14.814}
      sizes:
      - !Vector3 {x: 0.817, y: 1.013, z: 8.624}
      rotations: [113.64]
  403: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.34, y: 0, z: 8.241}
      rotations: [278.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.597, y: 0, z: 9.448}
      sizes:
      - !Vector3 {x: 0.94, y: 0.94, z: 0.94}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.98, y: 0, z: 12.216}
      sizes:
      - !Vector3 {x: 1.051, y: 0, z: 8.095}
      rotations: [241.78]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.93, y: 0, z: 7.081}
      sizes:
      - !Vector3 {x: 1.051, y: 0, z: 7.12}
      rotations: [154.79]
  404: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.958, y: 0, z: 22.098}
      rotations: [217.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.109, y: 0, z: 17.803}
      sizes:
      - !Vector3 {x: 2.485, y: 2.485, z: 2.485}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.288, y: 0, z: 19.859}
      sizes:
      - !Vector3 {x: 0.623, y: 0.626, z: 3.707}
      rotations: [70.66]
      colors:
      - !RGB {r: 211, g: 211, b: 211}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.234, y: 0, z: 18.166}
      sizes:
      - !Vector3 {x: 0.623, y: 0.626, z: 4.492}
      rotations: [159.8]
      colors:
      - !RGB {r: 211, g: 211, b: 211}
  405: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.996, y: 0, z: 4.911}
      rotations: [34.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.27, y: 0, z: 13.278}
      sizes:
      - !Vector3 {x: 0.811, y: 0.811, z: 0.811}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.683, y: 0, z: 9.578}
      sizes:
      - !Vector3 {x: 1.39, y: 0, z: 7.517}
      rotations: [81.83]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.122, y: 0, z: 7.551}
      sizes:
      - !Vector3 {x: 1.39, y: 0, z: 7.471}
      rotations: [133.28]
  406: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.07, y: 0, z: 14.427}
      rotations: [314.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.405, y: 0, z: 21.305}
      sizes:
      - !Vector3 {x: 0.863, y: 0.863, z: 0.863}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.062, y: 0, z: 15.105}
      sizes:
      - !Vector3 {x: 0.31, y: 8.793, z: 6.165}
      rotations: [295.31]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.409, y: 0, z: 13.41}
      sizes:
      - !Vector3 {x: 0.31, y: 8.793, z: 5.924}
      rotations: [192.2]
  407: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.201, y: 0, z: 19.253}
      rotations: [126.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.692, y: 0, z: 18.457}
      sizes:
      - !Vector3 {x: 0.803, y: 0.803, z: 0.803}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 15.542, y: 0, z: 22.017}
      sizes:
      - !Vector3 {x: 1.735, y: 0, z: 10.317}
      rotations: [211.97]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 15.8, y: 0, z: 11.343}
      sizes:
      - !Vector3 {x: 1.735, y: 0, z: 13.942}
      rotations: [154.61]
  408: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.298, y: 0, z: 29.809}
      rotations: [74.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.146, y: 0, z: 29.759}
      sizes:
      - !Vector3 {x: 1.784, y: 1.784, z: 1.784}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.856, y: 0, z: 32.687}
      sizes:
      - !Vector3 {x: 0.51, y: 0.597, z: 6.867}
      rotations: [207.56]
      colors:
      - !RGB {r: 41, g: 172, b: 6}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.941, y: 0, z: 26.099}
      sizes:
      - !Vector3 {x: 0.51, y: 0.597, z: 7.356}
      rotations: [152.92]
      colors:
      - !RGB {r: 41, g: 172, b: 6}
  409: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.708, y: 0, z: 11.979}
      rotations: [304.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.74, y: 0, z: 6.094}
      sizes:
      - !Vector3 {x: 1.027, y: 1.027, z: 1.027}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.18, y: 0, z: 10.739}
      sizes:
      - !Vector3 {x: 0.29, y: 9.876, z: 8.311}
      rotations: [264.8]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.248, y: 0, z: 15.013}
      sizes:
      - !Vector3 {x: 0.29, y: 9.876, z: 9.306}
      rotations: [17.15]
  410: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.709, y: 0, z: 14.113}
      rotations: [83.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.982, y: 0, z: 16.403}
      sizes:
      - !Vector3 {x: 1.409, y: 1.409, z: 1.409}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.526, y: 0, z: 13.739}
      sizes:
      - !Vector3 {x: 0.817, y: 6.769, z: 26.044}
      rotations: [320.77]
  411: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.306, y: 0, z: 6.466}
      rotations: [65.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 37.45, y: 0, z: 6.975}
      sizes:
      - !Vector3 {x: 0.803, y: 0.803, z: 0.803}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35.118, y: 0, z: 6.765}
      sizes:
      - !Vector3 {x: 0.771, y: 8.841, z: 6.728}
      rotations: [320.69]
  412: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.661, y: 0, z: 24.652}
      rotations: [92.72]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.428, y: 0, z: 30.082}
      sizes:
      - !Vector3 {x: 0.805, y: 0.805, z: 0.805}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.152, y: 0, z: 28.988}
      sizes:
      - !Vector3 {x: 0.415, y: 5.067, z: 14.141}
      rotations: [109.92]
  413: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.972, y: 0.399, z: 19.856}
      rotations: [308.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.787, y: 0, z: 17.15}
      sizes:
      - !Vector3 {x: 1.958, y: 1.958, z: 1.958}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.332, y: 0, z: 13.47}
      sizes:
      - !Vector3 {x: 0.986, y: 4.334, z: 22.223}
      rotations: [180]
      colors:
      - !RGB {r: 234, g: 232, b: 96}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.999, y: 0, z: 20.259}
      sizes:
      - !Vector3 {x: 2.09, y: 0.399, z: 3.511}
      rotations: [183.85]
      colors:
      - !RGB {r: 209, g: 30, b: 23}
  414: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.983, y: 0, z: 28.435}
      rotations: [37.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.439, y: 0, z: 14.219}
      sizes:
      - !Vector3 {x: 1.347, y: 1.347, z: 1.347}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.97, y: 0, z: 22.14}
      sizes:
      - !Vector3 {x: 1.456, y: 0, z: 27.295}
      rotations: [231.39]
  415: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.989, y: 0, z: 25.606}
      rotations: [135.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.95, y: 0, z: 17.893}
      sizes:
      - !Vector3 {x: 2.262, y: 2.262, z: 2.262}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.49, y: 0, z: 18.194}
      sizes:
      - !Vector3 {x: 0.807, y: 0.65, z: 27.385}
      rotations: [180]
      colors:
      - !RGB {r: 123, g: 204, b: 132}
  416: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.987, y: 0, z: 13.965}
      rotations: [293.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 2.789, y: 0, z: 18.249}
      sizes:
      - !Vector3 {x: 0.974, y: 0.974, z: 0.974}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.824, y: 0, z: 14.804}
      sizes:
      - !Vector3 {x: 1.006, y: 1.134, z: 12.392}
      rotations: [0]
  417: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.685, y: 0, z: 16.268}
      rotations: [268.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 0.994, y: 0, z: 15.091}
      sizes:
      - !Vector3 {x: 1.398, y: 1.398, z: 1.398}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 4.849, y: 0, z: 15.088}
      sizes:
      - !Vector3 {x: 1.258, y: 0, z: 17.908}
      rotations: [0]
  418: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.534, y: 0, z: 14.091}
      rotations: [63.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.071, y: 0, z: 14.771}
      sizes:
      - !Vector3 {x: 0.964, y: 0.964, z: 0.964}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.932, y: 0, z: 13.208}
      sizes:
      - !Vector3 {x: 0.746, y: 2, z: 10.652}
      rotations: [22.81]
  419: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.146, y: 0, z: 17.258}
      rotations: [82.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.369, y: 0, z: 16.449}
      sizes:
      - !Vector3 {x: 2.127, y: 2.127, z: 2.127}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.472, y: 0, z: 17.269}
      sizes:
      - !Vector3 {x: 0.765, y: 7.254, z: 24.086}
      rotations: [12.32]
      colors:
      - !RGB {r: 183, g: 71, b: 120}
  420: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.932, y: 0.882, z: 23.43}
      rotations: [116.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.16, y: 0, z: 21.196}
      sizes:
      - !Vector3 {x: 1.695, y: 1.695, z: 1.695}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.481, y: 0, z: 22.638}
      sizes:
      - !Vector3 {x: 1.099, y: 1.584, z: 8.126}
      rotations: [191.17]
      colors:
      - !RGB {r: 75, g: 75, b: 75}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.351, y: 0, z: 23.347}
      sizes:
      - !Vector3 {x: 3.046, y: 0.882, z: 3.314}
      rotations: [281.17]
      colors:
      - !RGB {r: 83, g: 190, b: 111}
  421: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.499, y: 0.208, z: 32.076}
      rotations: [267]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.392, y: 0, z: 32.187}
      sizes:
      - !Vector3 {x: 1.467, y: 1.467, z: 1.467}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.851, y: 0, z: 31.422}
      sizes:
      - !Vector3 {x: 1.856, y: 0, z: 8.669}
      rotations: [346.33]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.458, y: 0, z: 32.552}
      sizes:
      - !Vector3 {x: 1.317, y: 0.208, z: 7.591}
      rotations: [76.33]
      colors:
      - !RGB {r: 165, g: 165, b: 165}
  422: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.725, y: 1.058, z: 33.07}
      rotations: [167.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.384, y: 0, z: 20.444}
      sizes:
      - !Vector3 {x: 2.256, y: 2.256, z: 2.256}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.011, y: 0, z: 23.015}
      sizes:
      - !Vector3 {x: 0.959, y: 1.678, z: 27.564}
      rotations: [270]
      colors:
      - !RGB {r: 216, g: 216, b: 216}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.725, y: 0, z: 29.81}
      sizes:
      - !Vector3 {x: 2.776, y: 1.058, z: 12.59}
      rotations: [0]
      colors:
      - !RGB {r: 100, g: 246, b: 101}
  423: !Arena
    t: 90
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.776, y: 0.453, z: 10.136}
      rotations: [7.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.581, y: 0, z: 12.538}
      sizes:
      - !Vector3 {x: 0.813, y: 0.813, z: 0.813}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.442, y: 0, z: 11.672}
      sizes:
      - !Vector3 {x: 0.734, y: 1.494, z: 1.865}
      rotations: [89.62]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.519, y: 0, z: 10.134}
      sizes:
      - !Vector3 {x: 2.303, y: 0.453, z: 3.957}
      rotations: [89.62]
      colors:
      - !RGB {r: 182, g: 170, b: 236}
  424: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.131, y: 1.125, z: 19.594}
      rotations: [112.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.974, y: 0, z: 13.476}
      sizes:
      - !Vector3 {x: 0.849, y: 0.849, z: 0.849}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.691, y: 0, z: 18.727}
      sizes:
      - !Vector3 {x: 0.23, y: 2.254, z: 20.934}
      rotations: [60.9]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.736, y: 0, z: 18.817}
      sizes:
      - !Vector3 {x: 2.762, y: 1.125, z: 10.554}
      rotations: [60.9]
      colors:
      - !RGB {r: 96, g: 96, b: 96}
  425: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.556, y: 0.926, z: 9.998}
      rotations: [324.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.399, y: 0, z: 17.401}
      sizes:
      - !Vector3 {x: 1.594, y: 1.594, z: 1.594}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.453, y: 0, z: 19.337}
      sizes:
      - !Vector3 {x: 1.175, y: 1.61, z: 30.603}
      rotations: [55.88]
      colors:
      - !RGB {r: 44, g: 205, b: 18}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.359, y: 0, z: 8.813}
      sizes:
      - !Vector3 {x: 3.828, y: 0.926, z: 13.859}
      rotations: [145.88]
      colors:
      - !RGB {r: 224, g: 224, b: 224}
  426: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.245, y: 0.563, z: 30.698}
      rotations: [185.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.267, y: 0, z: 23.432}
      sizes:
      - !Vector3 {x: 1.379, y: 1.379, z: 1.379}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.728, y: 0, z: 25.621}
      sizes:
      - !Vector3 {x: 0.239, y: 2.408, z: 14.922}
      rotations: [284.64]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.242, y: 0, z: 30.689}
      sizes:
      - !Vector3 {x: 1.754, y: 0.563, z: 9.282}
      rotations: [14.64]
      colors:
      - !RGB {r: 140, g: 140, b: 140}
  427: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.202, y: 1.403, z: 25.638}
      rotations: [46.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.218, y: 0, z: 31.055}
      sizes:
      - !Vector3 {x: 1.257, y: 1.257, z: 1.257}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.699, y: 0, z: 27.448}
      sizes:
      - !Vector3 {x: 1.131, y: 3.205, z: 11.032}
      rotations: [112.06]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.765, y: 0, z: 25.815}
      sizes:
      - !Vector3 {x: 1.807, y: 1.403, z: 7.741}
      rotations: [112.06]
      colors:
      - !RGB {r: 180, g: 221, b: 6}
  428: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.987, y: 1.009, z: 32.722}
      rotations: [124.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.165, y: 0, z: 22.499}
      sizes:
      - !Vector3 {x: 1.268, y: 1.268, z: 1.268}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.467, y: 0, z: 30.738}
      sizes:
      - !Vector3 {x: 0.144, y: 3.394, z: 20.9}
      rotations: [90]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.987, y: 0, z: 34.381}
      sizes:
      - !Vector3 {x: 1.4, y: 1.009, z: 7.103}
      rotations: [0]
      colors:
      - !RGB {r: 215, g: 215, b: 215}
  429: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.048, y: 0.971, z: 15.388}
      rotations: [26.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.589, y: 0, z: 26.355}
      sizes:
      - !Vector3 {x: 1.047, y: 1.047, z: 1.047}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.515, y: 0, z: 17.899}
      sizes:
      - !Vector3 {x: 1.321, y: 0, z: 19.556}
      rotations: [270]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.048, y: 0, z: 14.083}
      sizes:
      - !Vector3 {x: 3.578, y: 0.971, z: 6.272}
      rotations: [180]
      colors:
      - !RGB {r: 153, g: 153, b: 153}
  430: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.657, y: 0.804, z: 29.128}
      rotations: [114.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.526, y: 0, z: 27.182}
      sizes:
      - !Vector3 {x: 1.164, y: 1.164, z: 1.164}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.108, y: 0, z: 29.426}
      sizes:
      - !Vector3 {x: 1.031, y: 0, z: 14.457}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.051, y: 0, z: 26.679}
      sizes:
      - !Vector3 {x: 1.272, y: 0.804, z: 7.255}
      rotations: [13.89]
      colors:
      - !RGB {r: 54, g: 54, b: 54}
  431: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.41, y: 0, z: 26.955}
      rotations: [15.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.083, y: 0, z: 35.797}
      sizes:
      - !Vector3 {x: 0.919, y: 0.919, z: 0.919}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35.93, y: 0, z: 36.374}
      sizes:
      - !Vector3 {x: 0.623, y: 1.669, z: 7.213}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.631, y: 0, z: 32.436}
      sizes:
      - !Vector3 {x: 0.623, y: 1.669, z: 11.934}
      rotations: [270]
  432: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 38.368, y: 0, z: 2.865}
      rotations: [217.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.221, y: 0, z: 1.388}
      sizes:
      - !Vector3 {x: 1.023, y: 1.023, z: 1.023}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35.427, y: 0, z: 3.327}
      sizes:
      - !Vector3 {x: 0.44, y: 1.841, z: 6.614}
      rotations: [0]
  433: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.362, y: 1.148, z: 20.915}
      rotations: [257.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.184, y: 0, z: 17.634}
      sizes:
      - !Vector3 {x: 1.449, y: 1.449, z: 1.449}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 35.955, y: 0, z: 17.371}
      sizes:
      - !Vector3 {x: 0.272, y: 1.861, z: 8.051}
      rotations: [270]
      colors:
      - !RGB {r: 223, g: 179, b: 241}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.774, y: 0, z: 21.814}
      sizes:
      - !Vector3 {x: 0.272, y: 1.861, z: 8.576}
      rotations: [0]
      colors:
      - !RGB {r: 223, g: 179, b: 241}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 36.056, y: 0, z: 20.974}
      sizes:
      - !Vector3 {x: 1.235, y: 1.148, z: 2.123}
      rotations: [100.97]
      colors:
      - !RGB {r: 91, g: 51, b: 24}
  434: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.644, y: 1.447, z: 15.685}
      rotations: [11.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.047, y: 0, z: 17.693}
      sizes:
      - !Vector3 {x: 1.653, y: 1.653, z: 1.653}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.181, y: 0, z: 22.573}
      sizes:
      - !Vector3 {x: 0.518, y: 0.742, z: 10.322}
      rotations: [90]
      colors:
      - !RGB {r: 184, g: 220, b: 40}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.621, y: 0, z: 13.439}
      sizes:
      - !Vector3 {x: 0.518, y: 0.742, z: 17.71}
      rotations: [180]
      colors:
      - !RGB {r: 184, g: 220, b: 40}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.409, y: 0, z: 13.976}
      sizes:
      - !Vector3 {x: 3.207, y: 1.447, z: 7.627}
      rotations: [187.83]
      colors:
      - !RGB {r: 174, g: 55, b: 95}
  435: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.017, y: 0, z: 12.329}
      rotations: [199.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 4.346, y: 0, z: 2.209}
      sizes:
      - !Vector3 {x: 0.907, y: 0.907, z: 0.907}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.821, y: 0, z: 5.561}
      sizes:
      - !Vector3 {x: 1.009, y: 2.016, z: 15.601}
      rotations: [90]
      colors:
      - !RGB {r: 90, g: 199, b: 123}
  436: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.875, y: 0, z: 33.913}
      rotations: [140.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.909, y: 0, z: 28.145}
      sizes:
      - !Vector3 {x: 1.476, y: 1.476, z: 1.476}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.148, y: 0, z: 35.792}
      sizes:
      - !Vector3 {x: 1.112, y: 1.376, z: 8.376}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.126, y: 0, z: 31.028}
      sizes:
      - !Vector3 {x: 1.112, y: 1.376, z: 4.892}
      rotations: [270]
  437: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.741, y: 0, z: 31.397}
      rotations: [296.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.414, y: 0, z: 29.491}
      sizes:
      - !Vector3 {x: 1.003, y: 1.003, z: 1.003}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 4.918, y: 0, z: 31.822}
      sizes:
      - !Vector3 {x: 1.086, y: 3.581, z: 16.316}
      rotations: [180]
  438: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 37.337, y: 0, z: 36.835}
      rotations: [245.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.781, y: 0, z: 35.689}
      sizes:
      - !Vector3 {x: 2.089, y: 2.089, z: 2.089}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.546, y: 0, z: 36.205}
      sizes:
      - !Vector3 {x: 0.892, y: 0.593, z: 7.55}
      rotations: [180]
      colors:
      - !RGB {r: 122, g: 83, b: 55}
  439: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.236, y: 0, z: 14.322}
      rotations: [94.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.686, y: 0, z: 14.541}
      sizes:
      - !Vector3 {x: 1.32, y: 1.32, z: 1.32}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 38.324, y: 0, z: 20.892}
      sizes:
      - !Vector3 {x: 0.117, y: 3.222, z: 3.313}
      rotations: [270]
      colors:
      - !RGB {r: 20, g: 76, b: 225}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 36.589, y: 0, z: 15.027}
      sizes:
      - !Vector3 {x: 0.117, y: 3.222, z: 11.574}
      rotations: [180]
      colors:
      - !RGB {r: 20, g: 76, b: 225}
  440: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.476, y: 0, z: 26.64}
      rotations: [214.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.749, y: 0, z: 10.87}
      sizes:
      - !Vector3 {x: 0.922, y: 0.922, z: 0.922}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.372, y: 0, z: 10.77}
      sizes:
      - !Vector3 {x: 0.633, y: 5.631, z: 15.418}
      rotations: [12.45]
      colors:
      - !RGB {r: 247, g: 65, b: 140}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.073, y: 0, z: 20.18}
      sizes:
      - !Vector3 {x: 0.633, y: 5.631, z: 13.733}
      rotations: [282.45]
      colors:
      - !RGB {r: 247, g: 65, b: 140}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.234, y: 0, z: 13.559}
      sizes:
      - !Vector3 {x: 0.633, y: 5.631, z: 16.07}
      rotations: [192.45]
      colors:
      - !RGB {r: 247, g: 65, b: 140}
  441: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.707, y: 0, z: 13.921}
      rotations: [95.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.628, y: 0, z: 8.167}
      sizes:
      - !Vector3 {x: 1.475, y: 1.475, z: 1.475}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.832, y: 0, z: 15.261}
      sizes:
      - !Vector3 {x: 0.6, y: 5.931, z: 6.602}
      rotations: [136.76]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.139, y: 0, z: 9.638}
      sizes:
      - !Vector3 {x: 0.6, y: 5.931, z: 8.075}
      rotations: [226.76]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.149, y: 0, z: 9.647}
      sizes:
      - !Vector3 {x: 0.6, y: 5.931, z: 7.582}
      rotations: [316.76]
  442: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.041, y: 0, z: 30.051}
      rotations: [248.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 4.087, y: 0, z: 33.035}
      sizes:
      - !Vector3 {x: 1.662, y: 1.662, z: 1.662}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.982, y: 0, z: 34.883}
      sizes:
      - !Vector3 {x: 1.193, y: 2.257, z: 10.346}
      rotations: [254.34]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.162, y: 0, z: 27.061}
      sizes:
      - !Vector3 {x: 1.193, y: 2.257, z: 11.77}
      rotations: [164.34]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.487, y: 0, z: 22.362}
      sizes:
      - !Vector3 {x: 1.193, y: 2.257, z: 10.338}
      rotations: [74.34]
  443: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.008, y: 0, z: 25.372}
      rotations: [245.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.118, y: 0, z: 22.135}
      sizes:
      - !Vector3 {x: 1.069, y: 1.069, z: 1.069}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.501, y: 0, z: 23.963}
      sizes:
      - !Vector3 {x: 0.353, y: 1.528, z: 2.329}
      rotations: [28.42]
      colors:
      - !RGB {r: 33, g: 247, b: 21}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.539, y: 0, z: 23.866}
      sizes:
      - !Vector3 {x: 0.353, y: 1.528, z: 5.042}
      rotations: [118.42]
      colors:
      - !RGB {r: 33, g: 247, b: 21}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.383, y: 0, z: 21.563}
      sizes:
      - !Vector3 {x: 0.353, y: 1.528, z: 1.902}
      rotations: [208.42]
      colors:
      - !RGB {r: 33, g: 247, b: 21}
  444: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.28, y: 0.52, z: 8.351}
      rotations: [275.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.164, y: 0, z: 10.783}
      sizes:
      - !Vector3 {x: 0.906, y: 0.906, z: 0.906}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.665, y: 0, z: 7.982}
      sizes:
      - !Vector3 {x: 0.316, y: 2.099, z: 2.658}
      rotations: [100.42]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.71, y: 0, z: 10.77}
      sizes:
      - !Vector3 {x: 0.316, y: 2.099, z: 5.868}
      rotations: [10.42]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.784, y: 0, z: 14.105}
      sizes:
      - !Vector3 {x: 0.316, y: 2.099, z: 2.672}
      rotations: [280.42]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.007, y: 0, z: 7.776}
      sizes:
      - !Vector3 {x: 2.158, y: 0.52, z: 4.356}
      rotations: [205.42]
      colors:
      - !RGB {r: 249, g: 103, b: 219}
  445: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.522, y: 0, z: 25.716}
      rotations: [117.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.895, y: 0, z: 17.95}
      sizes:
      - !Vector3 {x: 0.821, y: 0.821, z: 0.821}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.243, y: 0, z: 18.804}
      sizes:
      - !Vector3 {x: 1.419, y: 0, z: 9.185}
      rotations: [139.82]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.969, y: 0, z: 20.161}
      sizes:
      - !Vector3 {x: 1.419, y: 0, z: 15.084}
      rotations: [49.82]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.626, y: 0, z: 28.704}
      sizes:
      - !Vector3 {x: 1.419, y: 0, z: 9.623}
      rotations: [319.82]
  446: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.833, y: 0, z: 22.131}
      rotations: [265.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.138, y: 0, z: 26.563}
      sizes:
      - !Vector3 {x: 1.096, y: 1.096, z: 1.096}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.907, y: 0, z: 20.2}
      sizes:
      - !Vector3 {x: 1.975, y: 0, z: 14.071}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.942, y: 0, z: 28.005}
      sizes:
      - !Vector3 {x: 1.975, y: 0, z: 15.611}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.085, y: 0, z: 35.81}
      sizes:
      - !Vector3 {x: 1.975, y: 0, z: 15.714}
      rotations: [270]
  447: !Arena
    t: 120
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.051, y: 0, z: 29.485}
      rotations: [79.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.173, y: 0, z: 29.972}
      sizes:
      - !Vector3 {x: 1.095, y: 1.095, z: 1.095}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.91, y: 0, z: 32.533}
      sizes:
      - !Vector3 {x: 0.902, y: 3.417, z: 2.031}
      rotations: [256.54]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.111, y: 0, z: 29.482}
      sizes:
      - !Vector3 {x: 0.902, y: 3.417, z: 4.621}
      rotations: [166.54]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.11, y: 0, z: 27.101}
      sizes:
      - !Vector3 {x: 0.902, y: 3.417, z: 1.838}
      rotations: [76.54]
  448: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.236, y: 0, z: 11.409}
      rotations: [90.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.298, y: 0, z: 9.256}
      sizes:
      - !Vector3 {x: 1.049, y: 1.049, z: 1.049}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.234, y: 0, z: 12.654}
      sizes:
      - !Vector3 {x: 0.915, y: 1.921, z: 3.299}
      rotations: [278.77]
      colors:
      - !RGB {r: 96, g: 96, b: 96}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.536, y: 0, z: 9.115}
      sizes:
      - !Vector3 {x: 0.915, y: 1.921, z: 6.863}
      rotations: [188.77]
      colors:
      - !RGB {r: 96, g: 96, b: 96}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.43, y: 0, z: 4.868}
      sizes:
      - !Vector3 {x: 0.915, y: 1.921, z: 4.084}
      rotations: [98.77]
      colors:
      - !RGB {r: 96, g: 96, b: 96}
  449: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.237, y: 0, z: 28.579}
      rotations: [200.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.454, y: 0, z: 20.291}
      sizes:
      - !Vector3 {x: 1.061, y: 1.061, z: 1.061}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.917, y: 0, z: 29.569}
      sizes:
      - !Vector3 {x: 0.796, y: 3.353, z: 4.014}
      rotations: [177.06]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.995, y: 0, z: 26.939}
      sizes:
      - !Vector3 {x: 0.796, y: 3.353, z: 7.267}
      rotations: [267.06]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.827, y: 0, z: 29.096}
      sizes:
      - !Vector3 {x: 0.796, y: 3.353, z: 3.9}
      rotations: [357.06]
  450: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.52, y: 0, z: 11.406}
      rotations: [244.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.176, y: 0, z: 9.527}
      sizes:
      - !Vector3 {x: 0.936, y: 0.936, z: 0.936}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.645, y: 0, z: 9.866}
      sizes:
      - !Vector3 {x: 0.817, y: 1.784, z: 8.829}
      rotations: [354.41]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.558, y: 0, z: 15.213}
      sizes:
      - !Vector3 {x: 0.817, y: 1.784, z: 9.964}
      rotations: [84.41]
  451: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.975, y: 0, z: 15.538}
      rotations: [164.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.542, y: 0, z: 5.461}
      sizes:
      - !Vector3 {x: 0.95, y: 0.95, z: 0.95}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.667, y: 0, z: 12.257}
      sizes:
      - !Vector3 {x: 1.868, y: 0, z: 14.074}
      rotations: [91.22]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.779, y: 0, z: 15.681}
      sizes:
      - !Vector3 {x: 1.868, y: 0, z: 7.147}
      rotations: [1.22]
  452: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.355, y: 0, z: 31.258}
      rotations: [241.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.906, y: 0, z: 28.143}
      sizes:
      - !Vector3 {x: 1.59, y: 1.59, z: 1.59}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.93, y: 0, z: 31.935}
      sizes:
      - !Vector3 {x: 0.988, y: 1.677, z: 8.667}
      rotations: [155.29]
      colors:
      - !RGB {r: 111, g: 111, b: 111}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.281, y: 0, z: 28.601}
      sizes:
      - !Vector3 {x: 0.988, y: 1.677, z: 4.09}
      rotations: [65.29]
      colors:
      - !RGB {r: 111, g: 111, b: 111}
  453: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.028, y: 0, z: 15.74}
      rotations: [351.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.818, y: 0, z: 20.041}
      sizes:
      - !Vector3 {x: 2.296, y: 2.296, z: 2.296}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.011, y: 0, z: 17.018}
      sizes:
      - !Vector3 {x: 0.614, y: 0.731, z: 5.403}
      rotations: [64.91]
      colors:
      - !RGB {r: 146, g: 146, b: 146}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.446, y: 0, z: 16.822}
      sizes:
      - !Vector3 {x: 0.614, y: 0.731, z: 2.615}
      rotations: [154.91]
      colors:
      - !RGB {r: 146, g: 146, b: 146}
  454: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.265, y: 0, z: 25.085}
      rotations: [21.41]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.731, y: 0, z: 30.358}
      sizes:
      - !Vector3 {x: 1.669, y: 1.669, z: 1.669}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 31.124, y: 0, z: 26.511}
      sizes:
      - !Vector3 {x: 1.319, y: 0, z: 7.183}
      rotations: [39.41]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 35.13, y: 0, z: 27.868}
      sizes:
      - !Vector3 {x: 1.319, y: 0, z: 4.468}
      rotations: [129.41]
  455: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 37.487, y: 0, z: 34.343}
      rotations: [232.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.492, y: 0, z: 31.949}
      sizes:
      - !Vector3 {x: 1.368, y: 1.368, z: 1.368}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 34.712, y: 0, z: 32.694}
      sizes:
      - !Vector3 {x: 0.533, y: 6.445, z: 6.132}
      rotations: [344.07]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.598, y: 0, z: 35.292}
      sizes:
      - !Vector3 {x: 0.533, y: 6.445, z: 3.991}
      rotations: [254.07]
  456: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.64, y: 0, z: 8.277}
      rotations: [273.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.97, y: 0, z: 10.185}
      sizes:
      - !Vector3 {x: 1.201, y: 1.201, z: 1.201}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.446, y: 0, z: 13.232}
      sizes:
      - !Vector3 {x: 0.19, y: 2.264, z: 12.216}
      rotations: [173.97]
      colors:
      - !RGB {r: 88, g: 151, b: 30}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.065, y: 0, z: 6.511}
      sizes:
      - !Vector3 {x: 0.19, y: 2.264, z: 9.896}
      rotations: [263.97]
      colors:
      - !RGB {r: 88, g: 151, b: 30}
  457: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.873, y: 0, z: 24.049}
      rotations: [171.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.953, y: 0, z: 13.212}
      sizes:
      - !Vector3 {x: 1.014, y: 1.014, z: 1.014}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.309, y: 0, z: 17.995}
      sizes:
      - !Vector3 {x: 1.049, y: 1.343, z: 13.82}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.763, y: 0, z: 24.278}
      sizes:
      - !Vector3 {x: 1.049, y: 1.343, z: 11.476}
      rotations: [0]
  458: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.961, y: 0, z: 29.265}
      rotations: [159.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.974, y: 0, z: 19.798}
      sizes:
      - !Vector3 {x: 1.091, y: 1.091, z: 1.091}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.106, y: 0, z: 25.829}
      sizes:
      - !Vector3 {x: 1.749, y: 0, z: 19.199}
      rotations: [236.97]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.111, y: 0, z: 17.438}
      sizes:
      - !Vector3 {x: 1.749, y: 0, z: 7.536}
      rotations: [146.97]
  459: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.633, y: 0, z: 10.885}
      rotations: [355.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.581, y: 0, z: 20.068}
      sizes:
      - !Vector3 {x: 1.797, y: 1.797, z: 1.797}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.06, y: 0, z: 17.136}
      sizes:
      - !Vector3 {x: 0.123, y: 2.221, z: 13.249}
      rotations: [279.33]
      colors:
      - !RGB {r: 85, g: 85, b: 85}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.646, y: 0, z: 13.371}
      sizes:
      - !Vector3 {x: 0.123, y: 2.221, z: 9.67}
      rotations: [189.33]
      colors:
      - !RGB {r: 85, g: 85, b: 85}
  460: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.207, y: 0, z: 29.486}
      rotations: [161.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.656, y: 0, z: 22.422}
      sizes:
      - !Vector3 {x: 1.236, y: 1.236, z: 1.236}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.82, y: 0, z: 30.597}
      sizes:
      - !Vector3 {x: 0.573, y: 4.856, z: 7.33}
      rotations: [182.73]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.968, y: 0, z: 26.267}
      sizes:
      - !Vector3 {x: 0.573, y: 4.856, z: 6.844}
      rotations: [263.7]
  461: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.399, y: 1.075, z: 9.944}
      rotations: [356.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.111, y: 0, z: 21.333}
      sizes:
      - !Vector3 {x: 0.807, y: 0.807, z: 0.807}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.02, y: 0, z: 19.58}
      sizes:
      - !Vector3 {x: 0.168, y: 5.146, z: 10.721}
      rotations: [120.57]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.921, y: 0, z: 19.315}
      sizes:
      - !Vector3 {x: 0.168, y: 5.146, z: 9.678}
      rotations: [59.43]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.204, y: 0, z: 9.484}
      sizes:
      - !Vector3 {x: 2.678, y: 1.075, z: 4.398}
      rotations: [248.97]
      colors:
      - !RGB {r: 226, g: 226, b: 226}
  462: !Arena
    t: 140
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.929, y: 0, z: 16.53}
      rotations: [10.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.252, y: 0, z: 21.312}
      sizes:
      - !Vector3 {x: 0.819, y: 0.819, z: 0.819}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.536, y: 0, z: 18.315}
      sizes:
      - !Vector3 {x: 1.187, y: 0, z: 4.955}
      rotations: [71.65]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.821, y: 0, z: 17.066}
      sizes:
      - !Vector3 {x: 1.187, y: 0, z: 4.469}
      rotations: [155.29]
  463: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.639, y: 0, z: 26.888}
      rotations: [89.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.984, y: 0, z: 25.575}
      sizes:
      - !Vector3 {x: 1.097, y: 1.097, z: 1.097}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 5.798, y: 0, z: 30.325}
      sizes:
      - !Vector3 {x: 1.849, y: 0, z: 7.372}
      rotations: [148.93]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 5.845, y: 0, z: 24.088}
      sizes:
      - !Vector3 {x: 1.849, y: 0, z: 7.191}
      rotations: [211.07]
  464: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.76, y: 0, z: 16.892}
      rotations: [284.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.131, y: 0, z: 16.516}
      sizes:
      - !Vector3 {x: 0.97, y: 0.97, z: 0.97}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.727, y: 0, z: 11.968}
      sizes:
      - !Vector3 {x: 1.143, y: 5.736, z: 9.736}
      rotations: [57.08]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.663, y: 0, z: 20.552}
      sizes:
      - !Vector3 {x: 1.143, y: 5.736, z: 11.034}
      rotations: [5.96]
  465: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.329, y: 0, z: 8.137}
      rotations: [301.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.77, y: 0, z: 15.85}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.513, y: 0, z: 15.176}
      sizes:
      - !Vector3 {x: 0.954, y: 7.042, z: 7.342}
      rotations: [108.52]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 33.919, y: 0, z: 16.403}
      sizes:
      - !Vector3 {x: 0.954, y: 7.042, z: 8.367}
      rotations: [56.12]
  466: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.885, y: 1.011, z: 11.601}
      rotations: [17.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.949, y: 0, z: 19.12}
      sizes:
      - !Vector3 {x: 2.115, y: 2.115, z: 2.115}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.116, y: 0, z: 18.913}
      sizes:
      - !Vector3 {x: 0.571, y: 0.677, z: 9.141}
      rotations: [226.8]
      colors:
      - !RGB {r: 52, g: 52, b: 52}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.692, y: 0, z: 18.294}
      sizes:
      - !Vector3 {x: 0.571, y: 0.677, z: 7.33}
      rotations: [313.2]
      colors:
      - !RGB {r: 52, g: 52, b: 52}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.622, y: 0, z: 11.791}
      sizes:
      - !Vector3 {x: 2.875, y: 1.011, z: 2.066}
      rotations: [305.79]
      colors:
      - !RGB {r: 200, g: 62, b: 217}
  467: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.001, y: 0, z: 22.706}
      rotations: [243.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.103, y: 0, z: 20.048}
      sizes:
      - !Vector3 {x: 1.613, y: 1.613, z: 1.613}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.896, y: 0, z: 16.832}
      sizes:
      - !Vector3 {x: 0.53, y: 1.894, z: 13.417}
      rotations: [307.41]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.305, y: 0, z: 26.506}
      sizes:
      - !Vector3 {x: 0.53, y: 1.894, z: 16.965}
      rotations: [52.59]
  468: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.248, y: 0, z: 24.482}
      rotations: [4.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.58, y: 0, z: 28.501}
      sizes:
      - !Vector3 {x: 0.802, y: 0.802, z: 0.802}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.645, y: 0, z: 25.475}
      sizes:
      - !Vector3 {x: 0.269, y: 3.093, z: 4.12}
      rotations: [24.76]
      colors:
      - !RGB {r: 151, g: 68, b: 59}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.263, y: 0, z: 25.194}
      sizes:
      - !Vector3 {x: 0.269, y: 3.093, z: 5.285}
      rotations: [145.35]
      colors:
      - !RGB {r: 151, g: 68, b: 59}
  469: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.299, y: 1.47, z: 14.728}
      rotations: [273.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.041, y: 0, z: 16.785}
      sizes:
      - !Vector3 {x: 0.878, y: 0.878, z: 0.878}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.62, y: 0, z: 12.746}
      sizes:
      - !Vector3 {x: 1.48, y: 0, z: 10.734}
      rotations: [42.64]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.835, y: 0, z: 20.409}
      sizes:
      - !Vector3 {x: 1.48, y: 0, z: 10.1}
      rotations: [317.36]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.725, y: 0, z: 14.642}
      sizes:
      - !Vector3 {x: 3.884, y: 1.47, z: 2.52}
      rotations: [281.34]
      colors:
      - !RGB {r: 55, g: 55, b: 55}
  470: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.983, y: 0, z: 17.12}
      rotations: [93.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.301, y: 0, z: 8.536}
      sizes:
      - !Vector3 {x: 0.843, y: 0.843, z: 0.843}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.189, y: 0, z: 9.849}
      sizes:
      - !Vector3 {x: 2.497, y: 0, z: 7.597}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.839, y: 0, z: 13.647}
      sizes:
      - !Vector3 {x: 2.497, y: 0, z: 8.7}
      rotations: [270]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 7.489, y: 0, z: 10.408}
      sizes:
      - !Vector3 {x: 2.497, y: 0, z: 6.478}
      rotations: [180]
  471: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.207, y: 0, z: 18.047}
      rotations: [199.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.578, y: 0, z: 11.908}
      sizes:
      - !Vector3 {x: 1.152, y: 1.152, z: 1.152}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.736, y: 0, z: 11.412}
      sizes:
      - !Vector3 {x: 2.065, y: 0, z: 4.371}
      rotations: [11.02]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.127, y: 0, z: 14.342}
      sizes:
      - !Vector3 {x: 2.065, y: 0, z: 8.206}
      rotations: [281.02]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.735, y: 0, z: 13.255}
      sizes:
      - !Vector3 {x: 2.065, y: 0, z: 3.813}
      rotations: [191.02]
  472: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.345, y: 0, z: 9.506}
      rotations: [298.54]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.087, y: 0, z: 16.314}
      sizes:
      - !Vector3 {x: 2.084, y: 2.084, z: 2.084}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.107, y: 0, z: 4.364}
      sizes:
      - !Vector3 {x: 0.148, y: 0.674, z: 13.576}
      rotations: [283.89]
      colors:
      - !RGB {r: 184, g: 184, b: 184}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.148, y: 0, z: 12.978}
      sizes:
      - !Vector3 {x: 0.148, y: 0.674, z: 14.155}
      rotations: [13.89]
      colors:
      - !RGB {r: 184, g: 184, b: 184}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.064, y: 0, z: 18.408}
      sizes:
      - !Vector3 {x: 0.148, y: 0.674, z: 12.575}
      rotations: [103.89]
      colors:
      - !RGB {r: 184, g: 184, b: 184}
  473: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.692, y: 0.581, z: 16.03}
      rotations: [108.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.154, y: 0, z: 28.002}
      sizes:
      - !Vector3 {x: 0.942, y: 0.942, z: 0.942}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.262, y: 0, z: 29.291}
      sizes:
      - !Vector3 {x: 1.16, y: 1.76, z: 8.973}
      rotations: [180]
      colors:
      - !RGB {r: 10, g: 209, b: 27}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.99, y: 0, z: 24.205}
      sizes:
      - !Vector3 {x: 1.16, y: 1.76, z: 6.257}
      rotations: [90]
      colors:
      - !RGB {r: 10, g: 209, b: 27}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 36.718, y: 0, z: 30.582}
      sizes:
      - !Vector3 {x: 1.16, y: 1.76, z: 11.554}
      rotations: [0]
      colors:
      - !RGB {r: 10, g: 209, b: 27}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.619, y: 0, z: 17.653}
      sizes:
      - !Vector3 {x: 2.965, y: 0.581, z: 5.445}
      rotations: [357.42]
      colors:
      - !RGB {r: 242, g: 93, b: 78}
  474: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.091, y: 0, z: 27.805}
      rotations: [239.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.703, y: 0, z: 21.642}
      sizes:
      - !Vector3 {x: 1.384, y: 1.384, z: 1.384}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.891, y: 0, z: 24.536}
      sizes:
      - !Vector3 {x: 0.254, y: 1.031, z: 12.11}
      rotations: [56.62]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.488, y: 0, z: 25.796}
      sizes:
      - !Vector3 {x: 0.254, y: 1.031, z: 4.861}
      rotations: [146.62]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.121, y: 0, z: 20.49}
      sizes:
      - !Vector3 {x: 0.254, y: 1.031, z: 11.168}
      rotations: [236.62]
  475: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.05, y: 0, z: 19.016}
      rotations: [179.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.21, y: 0, z: 23.537}
      sizes:
      - !Vector3 {x: 0.973, y: 0.973, z: 0.973}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.144, y: 0, z: 17.075}
      sizes:
      - !Vector3 {x: 1.834, y: 0, z: 15.39}
      rotations: [270]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.449, y: 0, z: 24.92}
      sizes:
      - !Vector3 {x: 1.834, y: 0, z: 15.689}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.858, y: 0, z: 32.764}
      sizes:
      - !Vector3 {x: 1.834, y: 0, z: 12.817}
      rotations: [90]
  476: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.973, y: 0, z: 37.528}
      rotations: [144.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.066, y: 0, z: 30.048}
      sizes:
      - !Vector3 {x: 0.802, y: 0.802, z: 0.802}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.657, y: 0, z: 32.55}
      sizes:
      - !Vector3 {x: 1.085, y: 0, z: 7.955}
      rotations: [335.85]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.541, y: 0, z: 33.719}
      sizes:
      - !Vector3 {x: 1.085, y: 0, z: 12.029}
      rotations: [245.85]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 7.537, y: 0, z: 27.949}
      sizes:
      - !Vector3 {x: 1.085, y: 0, z: 7.254}
      rotations: [155.85]
  477: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.004, y: 0, z: 6.403}
      rotations: [232.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.122, y: 0, z: 8.923}
      sizes:
      - !Vector3 {x: 0.937, y: 0.937, z: 0.937}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.917, y: 0, z: 10.361}
      sizes:
      - !Vector3 {x: 0.439, y: 1.543, z: 12.658}
      rotations: [282.26]
      colors:
      - !RGB {r: 72, g: 72, b: 72}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.805, y: 0, z: 8.563}
      sizes:
      - !Vector3 {x: 0.439, y: 1.543, z: 6.055}
      rotations: [192.26]
      colors:
      - !RGB {r: 72, g: 72, b: 72}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.706, y: 0, z: 3.937}
      sizes:
      - !Vector3 {x: 0.439, y: 1.543, z: 13.019}
      rotations: [102.26]
      colors:
      - !RGB {r: 72, g: 72, b: 72}
  478: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.894, y: 0, z: 25.462}
      rotations: [21.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.284, y: 0, z: 35.599}
      sizes:
      - !Vector3 {x: 0.865, y: 0.865, z: 0.865}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.63, y: 0, z: 19.379}
      sizes:
      - !Vector3 {x: 2.448, y: 0, z: 17.708}
      rotations: [49.17]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.294, y: 0, z: 30.995}
      sizes:
      - !Vector3 {x: 2.448, y: 0, z: 15.401}
      rotations: [319.17]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 8.205, y: 0, z: 32.454}
      sizes:
      - !Vector3 {x: 2.448, y: 0, z: 13.359}
      rotations: [229.17]
  479: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.511, y: 0, z: 12.603}
      rotations: [29.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.761, y: 0, z: 17.701}
      sizes:
      - !Vector3 {x: 2.029, y: 2.029, z: 2.029}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.049, y: 0, z: 14.606}
      sizes:
      - !Vector3 {x: 0.938, y: 0.56, z: 8.482}
      rotations: [301.84]
      colors:
      - !RGB {r: 117, g: 117, b: 117}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.317, y: 0, z: 19.172}
      sizes:
      - !Vector3 {x: 0.938, y: 0.56, z: 3.897}
      rotations: [31.84]
      colors:
      - !RGB {r: 117, g: 117, b: 117}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.082, y: 0, z: 18.461}
      sizes:
      - !Vector3 {x: 0.938, y: 0.56, z: 9.567}
      rotations: [121.84]
      colors:
      - !RGB {r: 117, g: 117, b: 117}
  480: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.685, y: 0, z: 33.944}
      rotations: [198.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.235, y: 0, z: 27.051}
      sizes:
      - !Vector3 {x: 1.382, y: 1.382, z: 1.382}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.45, y: 0, z: 29.218}
      sizes:
      - !Vector3 {x: 0.857, y: 1.014, z: 17.682}
      rotations: [144.19]
  481: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.041, y: 1.173, z: 28.822}
      rotations: [301.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.911, y: 0, z: 31.847}
      sizes:
      - !Vector3 {x: 1.874, y: 1.874, z: 1.874}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.418, y: 0, z: 31.651}
      sizes:
      - !Vector3 {x: 0.531, y: 1.53, z: 13.501}
      rotations: [218.29]
      colors:
      - !RGB {r: 134, g: 234, b: 104}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.828, y: 0, z: 28.927}
      sizes:
      - !Vector3 {x: 1.368, y: 1.173, z: 1.883}
      rotations: [296.27]
      colors:
      - !RGB {r: 162, g: 162, b: 162}
  482: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.218, y: 0, z: 22.88}
      rotations: [92.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.883, y: 0, z: 22.818}
      sizes:
      - !Vector3 {x: 0.973, y: 0.973, z: 0.973}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.533, y: 0, z: 23.708}
      sizes:
      - !Vector3 {x: 0.305, y: 5.623, z: 20.899}
      rotations: [216.87]
  483: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.958, y: 0, z: 10.011}
      rotations: [279.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.775, y: 0, z: 9.229}
      sizes:
      - !Vector3 {x: 1.934, y: 1.934, z: 1.934}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.861, y: 0, z: 12.827}
      sizes:
      - !Vector3 {x: 0.311, y: 1.091, z: 18.276}
      rotations: [315.99]
  484: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.374, y: 0, z: 24.537}
      rotations: [353.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.536, y: 0, z: 31.491}
      sizes:
      - !Vector3 {x: 0.936, y: 0.936, z: 0.936}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.045, y: 0, z: 30.258}
      sizes:
      - !Vector3 {x: 0.498, y: 2.207, z: 13.175}
      rotations: [270]
      colors:
      - !RGB {r: 216, g: 10, b: 28}
  485: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.552, y: 0, z: 26.499}
      rotations: [311.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.335, y: 0, z: 30.316}
      sizes:
      - !Vector3 {x: 0.999, y: 0.999, z: 0.999}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.098, y: 0, z: 23.082}
      sizes:
      - !Vector3 {x: 1.568, y: 0, z: 27.141}
      rotations: [180]
  486: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.38, y: 0, z: 21.841}
      rotations: [156.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.345, y: 0, z: 13.911}
      sizes:
      - !Vector3 {x: 1.622, y: 1.622, z: 1.622}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.501, y: 0, z: 20.479}
      sizes:
      - !Vector3 {x: 1.385, y: 0, z: 23.628}
      rotations: [38.51]
  487: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.644, y: 0, z: 13.34}
      rotations: [312.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.673, y: 0, z: 18.015}
      sizes:
      - !Vector3 {x: 1.656, y: 1.656, z: 1.656}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.85, y: 0, z: 18.367}
      sizes:
      - !Vector3 {x: 2.493, y: 0, z: 19.362}
      rotations: [34.76]
  488: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.854, y: 0, z: 38.529}
      rotations: [124.8]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.515, y: 0, z: 33.966}
      sizes:
      - !Vector3 {x: 1.708, y: 1.708, z: 1.708}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.921, y: 0, z: 36.249}
      sizes:
      - !Vector3 {x: 0.651, y: 0.642, z: 19.163}
      rotations: [90]
      colors:
      - !RGB {r: 230, g: 230, b: 230}
  489: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.055, y: 0, z: 16.983}
      rotations: [105.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.934, y: 0, z: 15.538}
      sizes:
      - !Vector3 {x: 0.971, y: 0.971, z: 0.971}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 33.626, y: 0, z: 12.447}
      sizes:
      - !Vector3 {x: 1.084, y: 3.09, z: 16.995}
      rotations: [180]
  490: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.846, y: 0.481, z: 19.542}
      rotations: [29.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.173, y: 0, z: 20.024}
      sizes:
      - !Vector3 {x: 0.92, y: 0.92, z: 0.92}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 32.357, y: 0, z: 23.692}
      sizes:
      - !Vector3 {x: 1.551, y: 0, z: 18.918}
      rotations: [180.63]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.464, y: 0, z: 14.308}
      sizes:
      - !Vector3 {x: 1.551, y: 0, z: 13.578}
      rotations: [270.63]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.036, y: 0, z: 19.383}
      sizes:
      - !Vector3 {x: 3.878, y: 0.481, z: 1.944}
      rotations: [309.98]
      colors:
      - !RGB {r: 151, g: 81, b: 26}
  491: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.272, y: 0, z: 36.03}
      rotations: [87.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.086, y: 0, z: 32.907}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.492, y: 0, z: 28.124}
      sizes:
      - !Vector3 {x: 0.49, y: 1.894, z: 14.109}
      rotations: [0]
      colors:
      - !RGB {r: 225, g: 156, b: 73}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.463, y: 0, z: 35.443}
      sizes:
      - !Vector3 {x: 0.49, y: 1.894, z: 13.413}
      rotations: [90]
      colors:
      - !RGB {r: 225, g: 156, b: 73}
  492: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.198, y: 1.113, z: 28.648}
      rotations: [137.05]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.569, y: 0, z: 18.474}
      sizes:
      - !Vector3 {x: 1.271, y: 1.271, z: 1.271}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.648, y: 0, z: 19.864}
      sizes:
      - !Vector3 {x: 0.177, y: 7.168, z: 18.284}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.398, y: 0, z: 13.6}
      sizes:
      - !Vector3 {x: 0.177, y: 7.168, z: 12.311}
      rotations: [180]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.34, y: 0, z: 28.512}
      sizes:
      - !Vector3 {x: 1.594, y: 1.113, z: 1.811}
      rotations: [133.87]
      colors:
      - !RGB {r: 194, g: 194, b: 194}
  493: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.715, y: 0.445, z: 15.753}
      rotations: [350.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.525, y: 0, z: 23.571}
      sizes:
      - !Vector3 {x: 1.588, y: 1.588, z: 1.588}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.348, y: 0, z: 20.056}
      sizes:
      - !Vector3 {x: 0.254, y: 2.351, z: 11.145}
      rotations: [73.65]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.646, y: 0, z: 25.722}
      sizes:
      - !Vector3 {x: 0.254, y: 2.351, z: 8.159}
      rotations: [343.65]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.496, y: 0, z: 15.255}
      sizes:
      - !Vector3 {x: 1.383, y: 0.445, z: 9.361}
      rotations: [247.8]
      colors:
      - !RGB {r: 188, g: 202, b: 63}
  494: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.726, y: 0, z: 19.238}
      rotations: [283.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.092, y: 0, z: 19.361}
      sizes:
      - !Vector3 {x: 1.626, y: 1.626, z: 1.626}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.365, y: 0, z: 14.37}
      sizes:
      - !Vector3 {x: 0.801, y: 0.599, z: 14.94}
      rotations: [23.01]
      colors:
      - !RGB {r: 176, g: 169, b: 138}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.007, y: 0, z: 23.519}
      sizes:
      - !Vector3 {x: 0.801, y: 0.599, z: 8.81}
      rotations: [293.01]
      colors:
      - !RGB {r: 176, g: 169, b: 138}
  495: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.746, y: 0, z: 25.181}
      rotations: [194.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.583, y: 0, z: 19.327}
      sizes:
      - !Vector3 {x: 0.924, y: 0.924, z: 0.924}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.396, y: 0, z: 23.021}
      sizes:
      - !Vector3 {x: 0.325, y: 1.697, z: 6.31}
      rotations: [75.76]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.673, y: 0, z: 19.74}
      sizes:
      - !Vector3 {x: 0.325, y: 1.697, z: 8.101}
      rotations: [165.76]
  496: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.593, y: 1.177, z: 28.898}
      rotations: [106.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.19, y: 0, z: 27.855}
      sizes:
      - !Vector3 {x: 1.662, y: 1.662, z: 1.662}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.839, y: 0, z: 29.283}
      sizes:
      - !Vector3 {x: 0.205, y: 0.569, z: 7.818}
      rotations: [180]
      colors:
      - !RGB {r: 136, g: 136, b: 136}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.599, y: 0, z: 25.252}
      sizes:
      - !Vector3 {x: 0.205, y: 0.569, z: 5.276}
      rotations: [90]
      colors:
      - !RGB {r: 136, g: 136, b: 136}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.012, y: 0, z: 28.828}
      sizes:
      - !Vector3 {x: 3.103, y: 1.177, z: 2.43}
      rotations: [99.54]
      colors:
      - !RGB {r: 42, g: 167, b: 130}
  497: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.649, y: 0, z: 23.163}
      rotations: [272.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 4.583, y: 0, z: 22.227}
      sizes:
      - !Vector3 {x: 0.989, y: 0.989, z: 0.989}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.776, y: 0, z: 26.749}
      sizes:
      - !Vector3 {x: 1.576, y: 0, z: 18.451}
      rotations: [164.06]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.871, y: 0, z: 20.322}
      sizes:
      - !Vector3 {x: 1.576, y: 0, z: 17.807}
      rotations: [74.06]
  498: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.321, y: 0, z: 16.473}
      rotations: [344.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.7, y: 0, z: 22.941}
      sizes:
      - !Vector3 {x: 0.926, y: 0.926, z: 0.926}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.364, y: 0, z: 18.988}
      sizes:
      - !Vector3 {x: 1.104, y: 0, z: 11.346}
      rotations: [88.58]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.928, y: 0, z: 23.445}
      sizes:
      - !Vector3 {x: 1.104, y: 0, z: 8.635}
      rotations: [358.58]
  499: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.814, y: 0, z: 33.963}
      rotations: [220.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.78, y: 0, z: 28.024}
      sizes:
      - !Vector3 {x: 0.82, y: 0.82, z: 0.82}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.556, y: 0, z: 28.992}
      sizes:
      - !Vector3 {x: 0.172, y: 3.197, z: 11.059}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.92, y: 0, z: 32.719}
      sizes:
      - !Vector3 {x: 0.172, y: 3.197, z: 7.242}
      rotations: [0]
  500: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.231, y: 0.617, z: 14.077}
      rotations: [338.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.891, y: 0, z: 19.169}
      sizes:
      - !Vector3 {x: 2.116, y: 2.116, z: 2.116}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.423, y: 0, z: 17.513}
      sizes:
      - !Vector3 {x: 0.189, y: 1.35, z: 10.108}
      rotations: [118.83]
      colors:
      - !RGB {r: 80, g: 80, b: 80}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.582, y: 0, z: 14.714}
      sizes:
      - !Vector3 {x: 3.91, y: 0.617, z: 7.414}
      rotations: [208.83]
      colors:
      - !RGB {r: 91, g: 17, b: 149}
  501: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.218, y: 1.133, z: 26.303}
      rotations: [68.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.93, y: 0, z: 17.802}
      sizes:
      - !Vector3 {x: 1.434, y: 1.434, z: 1.434}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.004, y: 0, z: 21.611}
      sizes:
      - !Vector3 {x: 2.107, y: 0, z: 22.704}
      rotations: [39.61]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.719, y: 0, z: 25.888}
      sizes:
      - !Vector3 {x: 3.806, y: 1.133, z: 12.991}
      rotations: [309.61]
      colors:
      - !RGB {r: 204, g: 86, b: 37}
  502: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.982, y: 1.263, z: 35.755}
      rotations: [252.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.02, y: 0, z: 23.985}
      sizes:
      - !Vector3 {x: 0.805, y: 0.805, z: 0.805}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.851, y: 0, z: 33.295}
      sizes:
      - !Vector3 {x: 1.783, y: 0, z: 30.728}
      rotations: [90]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.982, y: 0, z: 35.598}
      sizes:
      - !Vector3 {x: 3.011, y: 1.263, z: 2.784}
      rotations: [0]
      colors:
      - !RGB {r: 27, g: 23, b: 50}
  503: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.426, y: 0.547, z: 24.287}
      rotations: [173.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.75, y: 0, z: 23.867}
      sizes:
      - !Vector3 {x: 0.808, y: 0.808, z: 0.808}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.415, y: 0, z: 25.773}
      sizes:
      - !Vector3 {x: 1.111, y: 1.584, z: 12.776}
      rotations: [345.84]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.294, y: 0, z: 24.811}
      sizes:
      - !Vector3 {x: 3.962, y: 0.547, z: 7.796}
      rotations: [345.84]
      colors:
      - !RGB {r: 227, g: 227, b: 227}
  504: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.925, y: 1.449, z: 16.43}
      rotations: [61.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.173, y: 0, z: 20.855}
      sizes:
      - !Vector3 {x: 1.513, y: 1.513, z: 1.513}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.574, y: 0, z: 23.599}
      sizes:
      - !Vector3 {x: 2.102, y: 0, z: 23.892}
      rotations: [352.92]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.62, y: 0, z: 18.885}
      sizes:
      - !Vector3 {x: 2.897, y: 1.449, z: 15.085}
      rotations: [352.92]
      colors:
      - !RGB {r: 137, g: 137, b: 137}
  505: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.633, y: 0.715, z: 19.976}
      rotations: [185.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.268, y: 0, z: 10.052}
      sizes:
      - !Vector3 {x: 0.818, y: 0.818, z: 0.818}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.41, y: 0, z: 17.73}
      sizes:
      - !Vector3 {x: 1.191, y: 7.518, z: 28.86}
      rotations: [90]
      colors:
      - !RGB {r: 9, g: 192, b: 100}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.804, y: 0, z: 19.976}
      sizes:
      - !Vector3 {x: 3.261, y: 0.715, z: 20.814}
      rotations: [90]
      colors:
      - !RGB {r: 165, g: 138, b: 237}
  506: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.344, y: 1.449, z: 23.176}
      rotations: [290.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.754, y: 0, z: 27.327}
      sizes:
      - !Vector3 {x: 1.896, y: 1.896, z: 1.896}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.882, y: 0, z: 27.29}
      sizes:
      - !Vector3 {x: 0.859, y: 2.01, z: 25.855}
      rotations: [228.18]
      colors:
      - !RGB {r: 211, g: 112, b: 134}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.677, y: 0, z: 22.804}
      sizes:
      - !Vector3 {x: 2.843, y: 1.449, z: 2.846}
      rotations: [138.18]
      colors:
      - !RGB {r: 87, g: 16, b: 102}
  507: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.891, y: 0.722, z: 27.406}
      rotations: [207.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.238, y: 0, z: 19.33}
      sizes:
      - !Vector3 {x: 1.033, y: 1.033, z: 1.033}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.097, y: 0, z: 23.943}
      sizes:
      - !Vector3 {x: 0.861, y: 2.89, z: 20.377}
      rotations: [265.05]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.588, y: 0, z: 30.906}
      sizes:
      - !Vector3 {x: 2.982, y: 0.722, z: 13.061}
      rotations: [355.05]
      colors:
      - !RGB {r: 119, g: 20, b: 179}
  508: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.794, y: 0.966, z: 24.738}
      rotations: [355.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.136, y: 0, z: 28.944}
      sizes:
      - !Vector3 {x: 1.93, y: 1.93, z: 1.93}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.959, y: 0, z: 26.429}
      sizes:
      - !Vector3 {x: 0.615, y: 1.699, z: 25.54}
      rotations: [207.57]
      colors:
      - !RGB {r: 219, g: 219, b: 219}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.581, y: 0, z: 22.415}
      sizes:
      - !Vector3 {x: 2.392, y: 0.966, z: 12.069}
      rotations: [207.57]
      colors:
      - !RGB {r: 220, g: 220, b: 220}
  509: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.731, y: 0.401, z: 31.437}
      rotations: [335.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.562, y: 0, z: 36.218}
      sizes:
      - !Vector3 {x: 2.124, y: 2.124, z: 2.124}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.589, y: 0, z: 33.481}
      sizes:
      - !Vector3 {x: 0.695, y: 1.597, z: 13.207}
      rotations: [270]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.783, y: 0, z: 31.437}
      sizes:
      - !Vector3 {x: 3.354, y: 0.401, z: 7.493}
      rotations: [270]
      colors:
      - !RGB {r: 55, g: 203, b: 170}
  510: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.772, y: 0, z: 38.288}
      rotations: [183.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.882, y: 0, z: 28.539}
      sizes:
      - !Vector3 {x: 1.893, y: 1.893, z: 1.893}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.807, y: 0, z: 34.382}
      sizes:
      - !Vector3 {x: 0.536, y: 1.157, z: 23.486}
      rotations: [90]
  511: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.088, y: 0, z: 24.933}
      rotations: [26.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.588, y: 0, z: 33.581}
      sizes:
      - !Vector3 {x: 1.074, y: 1.074, z: 1.074}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.328, y: 0, z: 29.612}
      sizes:
      - !Vector3 {x: 0.846, y: 1.783, z: 15.304}
      rotations: [270]
      colors:
      - !RGB {r: 185, g: 114, b: 31}
  512: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.293, y: 0, z: 28.529}
      rotations: [56.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.641, y: 0, z: 33.32}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 4.871, y: 0, z: 31.349}
      sizes:
      - !Vector3 {x: 1.215, y: 0, z: 17.262}
      rotations: [180]
  513: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.726, y: 0, z: 38.573}
      rotations: [252.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.848, y: 0, z: 36.379}
      sizes:
      - !Vector3 {x: 1.632, y: 1.632, z: 1.632}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.708, y: 0, z: 35.384}
      sizes:
      - !Vector3 {x: 0.57, y: 0.711, z: 9.191}
      rotations: [180]
      colors:
      - !RGB {r: 242, g: 129, b: 210}
  514: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.132, y: 0, z: 13.203}
      rotations: [63.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.883, y: 0, z: 15.641}
      sizes:
      - !Vector3 {x: 1.626, y: 1.626, z: 1.626}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.547, y: 0, z: 12.871}
      sizes:
      - !Vector3 {x: 0.699, y: 3.653, z: 11.982}
      rotations: [180]
      colors:
      - !RGB {r: 104, g: 23, b: 71}
  515: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.56, y: 0, z: 21.428}
      rotations: [31.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.051, y: 0, z: 23.71}
      sizes:
      - !Vector3 {x: 1.703, y: 1.703, z: 1.703}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 9.101, y: 0, z: 24.428}
      sizes:
      - !Vector3 {x: 2.45, y: 0, z: 18.222}
      rotations: [0]
  516: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.995, y: 0, z: 4.448}
      rotations: [313.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 2.468, y: 0, z: 8.917}
      sizes:
      - !Vector3 {x: 2.169, y: 2.169, z: 2.169}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 3.096, y: 0, z: 6.826}
      sizes:
      - !Vector3 {x: 0.545, y: 4.327, z: 6.152}
      rotations: [90]
  517: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.293, y: 0.741, z: 13.365}
      rotations: [196.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.802, y: 0, z: 7.369}
      sizes:
      - !Vector3 {x: 0.827, y: 0.827, z: 0.827}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.2, y: 0, z: 8.921}
      sizes:
      - !Vector3 {x: 0.998, y: 4.427, z: 14.935}
      rotations: [270]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.389, y: 0, z: 13.357}
      sizes:
      - !Vector3 {x: 1.323, y: 0.741, z: 12.762}
      rotations: [94.67]
      colors:
      - !RGB {r: 224, g: 224, b: 224}
  518: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.429, y: 0.687, z: 11.488}
      rotations: [322.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.791, y: 0, z: 1.672}
      sizes:
      - !Vector3 {x: 1.841, y: 1.841, z: 1.841}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.912, y: 0, z: 3.075}
      sizes:
      - !Vector3 {x: 0.735, y: 2.183, z: 6.11}
      rotations: [0]
      colors:
      - !RGB {r: 118, g: 86, b: 186}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.707, y: 0, z: 6.517}
      sizes:
      - !Vector3 {x: 0.735, y: 2.183, z: 20.815}
      rotations: [90]
      colors:
      - !RGB {r: 118, g: 86, b: 186}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.27, y: 0, z: 12.115}
      sizes:
      - !Vector3 {x: 3.407, y: 0.687, z: 4.251}
      rotations: [118.4]
      colors:
      - !RGB {r: 193, g: 193, b: 193}
  519: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.015, y: 0, z: 7.236}
      rotations: [343.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.453, y: 0, z: 18.961}
      sizes:
      - !Vector3 {x: 1.69, y: 1.69, z: 1.69}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.48, y: 0, z: 11.601}
      sizes:
      - !Vector3 {x: 0.797, y: 0.694, z: 33.001}
      rotations: [270]
      colors:
      - !RGB {r: 194, g: 194, b: 194}
  520: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.337, y: 0, z: 27.448}
      rotations: [53.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.253, y: 0, z: 20.971}
      sizes:
      - !Vector3 {x: 1.35, y: 1.35, z: 1.35}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.729, y: 0, z: 31.567}
      sizes:
      - !Vector3 {x: 0.295, y: 1.693, z: 12.93}
      rotations: [120.18]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.701, y: 0, z: 24.775}
      sizes:
      - !Vector3 {x: 0.295, y: 1.693, z: 12.996}
      rotations: [239.82]
  521: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.993, y: 0.628, z: 18.089}
      rotations: [318.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.484, y: 0, z: 23.502}
      sizes:
      - !Vector3 {x: 1.874, y: 1.874, z: 1.874}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.583, y: 0, z: 25.833}
      sizes:
      - !Vector3 {x: 0.814, y: 4.57, z: 11.832}
      rotations: [178.11]
      colors:
      - !RGB {r: 238, g: 196, b: 178}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.514, y: 0, z: 17.497}
      sizes:
      - !Vector3 {x: 0.814, y: 4.57, z: 12.587}
      rotations: [251.49]
      colors:
      - !RGB {r: 238, g: 196, b: 178}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.177, y: 0, z: 18.378}
      sizes:
      - !Vector3 {x: 2.988, y: 0.628, z: 4.707}
      rotations: [212.46]
      colors:
      - !RGB {r: 2, g: 93, b: 233}
  522: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.561, y: 0, z: 14.496}
      rotations: [257.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.408, y: 0, z: 10.16}
      sizes:
      - !Vector3 {x: 1.814, y: 1.814, z: 1.814}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.249, y: 0, z: 16.114}
      sizes:
      - !Vector3 {x: 1.003, y: 2.401, z: 14.339}
      rotations: [125.12]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.811, y: 0, z: 16.974}
      sizes:
      - !Vector3 {x: 1.003, y: 2.401, z: 17.329}
      rotations: [54.88]
  523: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.733, y: 0, z: 15.239}
      rotations: [55.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.259, y: 0, z: 19.669}
      sizes:
      - !Vector3 {x: 0.912, y: 0.912, z: 0.912}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.351, y: 0, z: 10.589}
      sizes:
      - !Vector3 {x: 1.113, y: 3.958, z: 15.014}
      rotations: [49.97]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.4, y: 0, z: 18.165}
      sizes:
      - !Vector3 {x: 1.113, y: 3.958, z: 15.341}
      rotations: [283.28]
  524: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.806, y: 0, z: 20.689}
      rotations: [81.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.368, y: 0, z: 20.742}
      sizes:
      - !Vector3 {x: 1.692, y: 1.692, z: 1.692}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.65, y: 0, z: 17.021}
      sizes:
      - !Vector3 {x: 0.874, y: 0.56, z: 8.53}
      rotations: [57.18]
      colors:
      - !RGB {r: 129, g: 226, b: 135}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.766, y: 0, z: 22.327}
      sizes:
      - !Vector3 {x: 0.874, y: 0.56, z: 8.255}
      rotations: [302.82]
      colors:
      - !RGB {r: 129, g: 226, b: 135}
  525: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.135, y: 1.439, z: 20.802}
      rotations: [192.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.822, y: 0, z: 12.383}
      sizes:
      - !Vector3 {x: 2.131, y: 2.131, z: 2.131}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.112, y: 0, z: 12.702}
      sizes:
      - !Vector3 {x: 1.101, y: 0.625, z: 10.256}
      rotations: [38.16]
      colors:
      - !RGB {r: 202, g: 91, b: 22}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.341, y: 0, z: 12.699}
      sizes:
      - !Vector3 {x: 1.101, y: 0.625, z: 10.262}
      rotations: [141.84]
      colors:
      - !RGB {r: 202, g: 91, b: 22}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.056, y: 0, z: 21.349}
      sizes:
      - !Vector3 {x: 3.778, y: 1.439, z: 4.493}
      rotations: [59.3]
      colors:
      - !RGB {r: 110, g: 230, b: 244}
  526: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.978, y: 0.354, z: 6.727}
      rotations: [253.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.906, y: 0, z: 16.875}
      sizes:
      - !Vector3 {x: 2.188, y: 2.188, z: 2.188}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.704, y: 0, z: 14.524}
      sizes:
      - !Vector3 {x: 0.317, y: 1.478, z: 13.199}
      rotations: [116.44]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.248, y: 0, z: 18.063}
      sizes:
      - !Vector3 {x: 0.317, y: 1.478, z: 13.017}
      rotations: [12.31]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.058, y: 0, z: 6.751}
      sizes:
      - !Vector3 {x: 2.267, y: 0.354, z: 2.957}
      rotations: [253.16]
      colors:
      - !RGB {r: 58, g: 107, b: 250}
  527: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.227, y: 0, z: 13.002}
      rotations: [124.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.216, y: 0, z: 4.725}
      sizes:
      - !Vector3 {x: 0.989, y: 0.989, z: 0.989}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.206, y: 0, z: 15.714}
      sizes:
      - !Vector3 {x: 1.091, y: 6.251, z: 12.439}
      rotations: [200.8]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.481, y: 0, z: 9.01}
      sizes:
      - !Vector3 {x: 1.091, y: 6.251, z: 14.077}
      rotations: [265.77]
  528: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.877, y: 0, z: 22.171}
      rotations: [210.8]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.286, y: 0, z: 16.664}
      sizes:
      - !Vector3 {x: 0.845, y: 0.845, z: 0.845}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.599, y: 0, z: 18.604}
      sizes:
      - !Vector3 {x: 0.468, y: 2.267, z: 11.41}
      rotations: [293.78]
      colors:
      - !RGB {r: 93, g: 93, b: 93}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.08, y: 0, z: 25.22}
      sizes:
      - !Vector3 {x: 0.468, y: 2.267, z: 8.756}
      rotations: [24.7]
      colors:
      - !RGB {r: 93, g: 93, b: 93}
  529: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.676, y: 0, z: 19.722}
      rotations: [167.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.569, y: 0, z: 10.536}
      sizes:
      - !Vector3 {x: 0.811, y: 0.811, z: 0.811}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.197, y: 0, z: 8.963}
      sizes:
      - !Vector3 {x: 0.117, y: 2.907, z: 19.631}
      rotations: [314.33]
      colors:
      - !RGB {r: 2, g: 217, b: 167}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.267, y: 0, z: 10.157}
      sizes:
      - !Vector3 {x: 0.117, y: 2.907, z: 16.213}
      rotations: [225.67]
      colors:
      - !RGB {r: 2, g: 217, b: 167}
  530: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.334, y: 0, z: 21.406}
      rotations: [64.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.388, y: 0, z: 22.743}
      sizes:
      - !Vector3 {x: 1.529, y: 1.529, z: 1.529}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.912, y: 0, z: 21.405}
      sizes:
      - !Vector3 {x: 0.705, y: 9.035, z: 14.242}
      rotations: [114.51]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.568, y: 0, z: 29.978}
      sizes:
      - !Vector3 {x: 0.705, y: 9.035, z: 8.024}
      rotations: [299.16]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 6.901, y: 0, z: 30.763}
      sizes:
      - !Vector3 {x: 0.705, y: 9.035, z: 6.12}
      rotations: [247.14]
  531: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.745, y: 0, z: 13.13}
      rotations: [295.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.315, y: 0, z: 18.952}
      sizes:
      - !Vector3 {x: 1.17, y: 1.17, z: 1.17}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.215, y: 0, z: 15.502}
      sizes:
      - !Vector3 {x: 1.182, y: 3.237, z: 21.235}
      rotations: [187.72]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.76, y: 0, z: 17.979}
      sizes:
      - !Vector3 {x: 1.182, y: 3.237, z: 23.166}
      rotations: [184.84]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.426, y: 0, z: 31.307}
      sizes:
      - !Vector3 {x: 1.182, y: 3.237, z: 19.228}
      rotations: [56.5]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.274, y: 0, z: 21.29}
      sizes:
      - !Vector3 {x: 1.182, y: 3.237, z: 9.714}
      rotations: [221.42]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.727, y: 0, z: 11.222}
      sizes:
      - !Vector3 {x: 1.182, y: 3.237, z: 12.193}
      rotations: [162.88]
  532: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.906, y: 0, z: 27.362}
      rotations: [166.75]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.849, y: 0, z: 13.428}
      sizes:
      - !Vector3 {x: 0.969, y: 0.969, z: 0.969}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.039, y: 0, z: 22.231}
      sizes:
      - !Vector3 {x: 1.118, y: 1.368, z: 21.505}
      rotations: [27.3]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.396, y: 0, z: 9.523}
      sizes:
      - !Vector3 {x: 1.118, y: 1.368, z: 11.868}
      rotations: [13.87]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.006, y: 0, z: 14.113}
      sizes:
      - !Vector3 {x: 1.118, y: 1.368, z: 9.414}
      rotations: [109.58]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.158, y: 0, z: 23.941}
      sizes:
      - !Vector3 {x: 1.118, y: 1.368, z: 12.32}
      rotations: [34.68]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.596, y: 0, z: 33.231}
      sizes:
      - !Vector3 {x: 1.118, y: 1.368, z: 10.202}
      rotations: [34.77]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 3.885, y: 0, z: 24.27}
      sizes:
      - !Vector3 {x: 1.118, y: 1.368, z: 21.893}
      rotations: [6.34]
  533: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.941, y: 0, z: 26.856}
      rotations: [283.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.865, y: 0, z: 29.028}
      sizes:
      - !Vector3 {x: 0.806, y: 0.806, z: 0.806}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.289, y: 0, z: 28.089}
      sizes:
      - !Vector3 {x: 0.273, y: 3.243, z: 18.867}
      rotations: [166.09]
      colors:
      - !RGB {r: 72, g: 72, b: 72}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.791, y: 0, z: 26.486}
      sizes:
      - !Vector3 {x: 0.273, y: 3.243, z: 19.59}
      rotations: [161.85]
      colors:
      - !RGB {r: 72, g: 72, b: 72}
  534: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.906, y: 0, z: 24.366}
      rotations: [105.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.122, y: 0, z: 23.254}
      sizes:
      - !Vector3 {x: 1.518, y: 1.518, z: 1.518}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.011, y: 0, z: 24.315}
      sizes:
      - !Vector3 {x: 0.688, y: 3.277, z: 21.807}
      rotations: [32.74]
      colors:
      - !RGB {r: 162, g: 6, b: 6}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.999, y: 0, z: 24.25}
      sizes:
      - !Vector3 {x: 0.688, y: 3.277, z: 22.489}
      rotations: [37.78]
      colors:
      - !RGB {r: 162, g: 6, b: 6}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.806, y: 0, z: 18.794}
      sizes:
      - !Vector3 {x: 0.688, y: 3.277, z: 9.433}
      rotations: [158.56]
      colors:
      - !RGB {r: 162, g: 6, b: 6}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.043, y: 0, z: 9.582}
      sizes:
      - !Vector3 {x: 0.688, y: 3.277, z: 10.254}
      rotations: [208.76]
      colors:
      - !RGB {r: 162, g: 6, b: 6}
  535: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.659, y: 0, z: 15.464}
      rotations: [299.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.382, y: 0, z: 20.805}
      sizes:
      - !Vector3 {x: 1.055, y: 1.055, z: 1.055}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.241, y: 0, z: 20.255}
      sizes:
      - !Vector3 {x: 0.43, y: 1.668, z: 15.788}
      rotations: [197.68]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.541, y: 0, z: 16.904}
      sizes:
      - !Vector3 {x: 0.43, y: 1.668, z: 18.841}
      rotations: [195.9]
  536: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.583, y: 0, z: 12.061}
      rotations: [102.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.664, y: 0, z: 13.343}
      sizes:
      - !Vector3 {x: 1.787, y: 1.787, z: 1.787}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.974, y: 0, z: 11.129}
      sizes:
      - !Vector3 {x: 0.435, y: 2.963, z: 16.108}
      rotations: [152.9]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.844, y: 0, z: 17.344}
      sizes:
      - !Vector3 {x: 0.435, y: 2.963, z: 8.708}
      rotations: [192.04]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.618, y: 0, z: 10.105}
      sizes:
      - !Vector3 {x: 0.435, y: 2.963, z: 7.594}
      rotations: [136.42]
  537: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.037, y: 0, z: 17.879}
      rotations: [283.38]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.037, y: 0, z: 24.28}
      sizes:
      - !Vector3 {x: 1.19, y: 1.19, z: 1.19}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.891, y: 0, z: 23.555}
      sizes:
      - !Vector3 {x: 0.773, y: 3.249, z: 18.733}
      rotations: [48.77]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.622, y: 0, z: 15.057}
      sizes:
      - !Vector3 {x: 0.773, y: 3.249, z: 8.509}
      rotations: [191.35]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.584, y: 0, z: 7.23}
      sizes:
      - !Vector3 {x: 0.773, y: 3.249, z: 9.809}
      rotations: [131.62]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.18, y: 0, z: 10.323}
      sizes:
      - !Vector3 {x: 0.773, y: 3.249, z: 19.441}
      rotations: [217]
  538: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.434, y: 0, z: 19.92}
      rotations: [176.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.561, y: 0, z: 8.998}
      sizes:
      - !Vector3 {x: 0.896, y: 0.896, z: 0.896}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.522, y: 0, z: 9.118}
      sizes:
      - !Vector3 {x: 2.114, y: 0, z: 11.176}
      rotations: [50.8]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.158, y: 0, z: 10.21}
      sizes:
      - !Vector3 {x: 2.114, y: 0, z: 9.897}
      rotations: [119.54]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.655, y: 0, z: 17.3}
      sizes:
      - !Vector3 {x: 2.114, y: 0, z: 21.123}
      rotations: [86.66]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.416, y: 0, z: 23.115}
      sizes:
      - !Vector3 {x: 2.114, y: 0, z: 18.523}
      rotations: [28.62]
  539: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.907, y: 0, z: 16.422}
      rotations: [163.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.348, y: 0, z: 14.046}
      sizes:
      - !Vector3 {x: 2.455, y: 2.455, z: 2.455}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.23, y: 0, z: 15.235}
      sizes:
      - !Vector3 {x: 0.708, y: 0.686, z: 15.19}
      rotations: [208.37]
      colors:
      - !RGB {r: 81, g: 9, b: 213}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.145, y: 0, z: 21.557}
      sizes:
      - !Vector3 {x: 0.708, y: 0.686, z: 15.118}
      rotations: [207.92]
      colors:
      - !RGB {r: 81, g: 9, b: 213}
  540: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.898, y: 0, z: 27.045}
      rotations: [208.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 2.773, y: 0, z: 20.411}
      sizes:
      - !Vector3 {x: 2.451, y: 2.451, z: 2.451}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.462, y: 0, z: 27.014}
      sizes:
      - !Vector3 {x: 0.452, y: 0.626, z: 14.216}
      rotations: [180]
      colors:
      - !RGB {r: 200, g: 203, b: 4}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.713, y: 0, z: 19.66}
      sizes:
      - !Vector3 {x: 0.452, y: 0.626, z: 3.008}
      rotations: [270]
      colors:
      - !RGB {r: 200, g: 203, b: 4}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.963, y: 0, z: 25.981}
      sizes:
      - !Vector3 {x: 0.452, y: 0.626, z: 12.15}
      rotations: [0]
      colors:
      - !RGB {r: 200, g: 203, b: 4}
  541: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.944, y: 0, z: 14.634}
      rotations: [304.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.844, y: 0, z: 19.766}
      sizes:
      - !Vector3 {x: 1.9, y: 1.9, z: 1.9}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.349, y: 0, z: 26.103}
      sizes:
      - !Vector3 {x: 0.264, y: 1.218, z: 5.325}
      rotations: [118.97]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.58, y: 0, z: 20.711}
      sizes:
      - !Vector3 {x: 0.264, y: 1.218, z: 8.907}
      rotations: [208.97]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.355, y: 0, z: 18.339}
      sizes:
      - !Vector3 {x: 0.264, y: 1.218, z: 6.541}
      rotations: [298.97]
  542: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.63, y: 0, z: 14.809}
      rotations: [150.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.663, y: 0, z: 7.592}
      sizes:
      - !Vector3 {x: 1.461, y: 1.461, z: 1.461}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.676, y: 0, z: 14.53}
      sizes:
      - !Vector3 {x: 1.062, y: 1.057, z: 9.137}
      rotations: [164.86]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.171, y: 0, z: 8.278}
      sizes:
      - !Vector3 {x: 1.062, y: 1.057, z: 8.931}
      rotations: [254.86]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.993, y: 0, z: 11.903}
      sizes:
      - !Vector3 {x: 1.062, y: 1.057, z: 9.124}
      rotations: [344.86]
  543: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.095, y: 0, z: 33.739}
      rotations: [177.54]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.823, y: 0, z: 26.575}
      sizes:
      - !Vector3 {x: 1.095, y: 1.095, z: 1.095}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.925, y: 0, z: 24.824}
      sizes:
      - !Vector3 {x: 0.639, y: 1.002, z: 5.227}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.6, y: 0, z: 27.777}
      sizes:
      - !Vector3 {x: 0.639, y: 1.002, z: 8.671}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35.275, y: 0, z: 24.961}
      sizes:
      - !Vector3 {x: 0.639, y: 1.002, z: 4.953}
      rotations: [180]
  544: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.066, y: 0, z: 20.764}
      rotations: [332.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.636, y: 0, z: 20.377}
      sizes:
      - !Vector3 {x: 1.435, y: 1.435, z: 1.435}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.229, y: 0, z: 17.24}
      sizes:
      - !Vector3 {x: 0.534, y: 3.642, z: 8.396}
      rotations: [281.05]
      colors:
      - !RGB {r: 148, g: 134, b: 11}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.301, y: 0, z: 20.53}
      sizes:
      - !Vector3 {x: 0.534, y: 3.642, z: 4.377}
      rotations: [11.05]
      colors:
      - !RGB {r: 148, g: 134, b: 11}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.209, y: 0, z: 21.899}
      sizes:
      - !Vector3 {x: 0.534, y: 3.642, z: 10.497}
      rotations: [101.05]
      colors:
      - !RGB {r: 148, g: 134, b: 11}
  545: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.45, y: 0, z: 34.16}
      rotations: [42.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.188, y: 0, z: 21.092}
      sizes:
      - !Vector3 {x: 2.116, y: 2.116, z: 2.116}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.423, y: 0, z: 14.203}
      sizes:
      - !Vector3 {x: 1.172, y: 3.96, z: 12.501}
      rotations: [60.17]
      colors:
      - !RGB {r: 62, g: 10, b: 65}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.501, y: 0, z: 24.362}
      sizes:
      - !Vector3 {x: 1.172, y: 3.96, z: 14.346}
      rotations: [330.17]
      colors:
      - !RGB {r: 62, g: 10, b: 65}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.481, y: 0, z: 27.584}
      sizes:
      - !Vector3 {x: 1.172, y: 3.96, z: 12.966}
      rotations: [240.17]
      colors:
      - !RGB {r: 62, g: 10, b: 65}
  546: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.428, y: 0, z: 22.034}
      rotations: [6.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.193, y: 0, z: 29.153}
      sizes:
      - !Vector3 {x: 2.332, y: 2.332, z: 2.332}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.003, y: 0, z: 34.083}
      sizes:
      - !Vector3 {x: 0.818, y: 0.74, z: 8.228}
      rotations: [153.95]
      colors:
      - !RGB {r: 181, g: 181, b: 181}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.232, y: 0, z: 27.673}
      sizes:
      - !Vector3 {x: 0.818, y: 0.74, z: 9.75}
      rotations: [243.95]
      colors:
      - !RGB {r: 181, g: 181, b: 181}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.698, y: 0, z: 28.964}
      sizes:
      - !Vector3 {x: 0.818, y: 0.74, z: 7.201}
      rotations: [333.95]
      colors:
      - !RGB {r: 181, g: 181, b: 181}
  547: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.302, y: 0, z: 13.672}
      rotations: [300.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.194, y: 0, z: 19.334}
      sizes:
      - !Vector3 {x: 0.853, y: 0.853, z: 0.853}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.516, y: 0, z: 17.123}
      sizes:
      - !Vector3 {x: 0.873, y: 5.167, z: 8.496}
      rotations: [330.45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.887, y: 0, z: 18.772}
      sizes:
      - !Vector3 {x: 0.873, y: 5.167, z: 8.993}
      rotations: [240.45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.874, y: 0, z: 12.282}
      sizes:
      - !Vector3 {x: 0.873, y: 5.167, z: 8.393}
      rotations: [150.45]
  548: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.941, y: 0, z: 8.725}
      rotations: [137.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.909, y: 0, z: 5.228}
      sizes:
      - !Vector3 {x: 1.488, y: 1.488, z: 1.488}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.649, y: 0, z: 5.996}
      sizes:
      - !Vector3 {x: 1.508, y: 0, z: 5.602}
      rotations: [134.98]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 33.915, y: 0, z: 6.302}
      sizes:
      - !Vector3 {x: 1.508, y: 0, z: 6.464}
      rotations: [44.98]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 33.717, y: 0, z: 11.07}
      sizes:
      - !Vector3 {x: 1.508, y: 0, z: 7.02}
      rotations: [314.98]
  549: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.207, y: 0, z: 21.41}
      rotations: [206.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.317, y: 0, z: 16.159}
      sizes:
      - !Vector3 {x: 0.806, y: 0.806, z: 0.806}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.068, y: 0, z: 23.445}
      sizes:
      - !Vector3 {x: 0.263, y: 2.141, z: 8.529}
      rotations: [207.7]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.256, y: 0, z: 17.834}
      sizes:
      - !Vector3 {x: 0.263, y: 2.141, z: 7.017}
      rotations: [117.7]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.357, y: 0, z: 21.583}
      sizes:
      - !Vector3 {x: 0.263, y: 2.141, z: 12.007}
      rotations: [27.7]
  550: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.361, y: 0, z: 24.546}
      rotations: [142.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.9, y: 0, z: 15.924}
      sizes:
      - !Vector3 {x: 1.052, y: 1.052, z: 1.052}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.095, y: 0, z: 21.837}
      sizes:
      - !Vector3 {x: 1.37, y: 0, z: 20.21}
      rotations: [239.04]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 15.625, y: 0, z: 11.314}
      sizes:
      - !Vector3 {x: 1.37, y: 0, z: 12.419}
      rotations: [149.04]
  551: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.262, y: 0, z: 27.75}
      rotations: [337.6]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.786, y: 0, z: 31.539}
      sizes:
      - !Vector3 {x: 0.85, y: 0.85, z: 0.85}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.742, y: 0, z: 29.675}
      sizes:
      - !Vector3 {x: 0.565, y: 2.643, z: 8.088}
      rotations: [78.73]
      colors:
      - !RGB {r: 68, g: 121, b: 149}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.605, y: 0, z: 32.53}
      sizes:
      - !Vector3 {x: 0.565, y: 2.643, z: 3.484}
      rotations: [348.73]
      colors:
      - !RGB {r: 68, g: 121, b: 149}
  552: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.708, y: 0, z: 14.327}
      rotations: [120.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.375, y: 0, z: 7.441}
      sizes:
      - !Vector3 {x: 1, y: 1, z: 1}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.58, y: 0, z: 11.88}
      sizes:
      - !Vector3 {x: 0.497, y: 1.98, z: 12.473}
      rotations: [90]
      colors:
      - !RGB {r: 180, g: 180, b: 180}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.085, y: 0, z: 7.996}
      sizes:
      - !Vector3 {x: 0.497, y: 1.98, z: 7.231}
      rotations: [180]
      colors:
      - !RGB {r: 180, g: 180, b: 180}
  553: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.353, y: 0, z: 15.124}
      rotations: [286.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.433, y: 0, z: 24.052}
      sizes:
      - !Vector3 {x: 1.76, y: 1.76, z: 1.76}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.169, y: 0, z: 19.353}
      sizes:
      - !Vector3 {x: 0.453, y: 0.587, z: 13.5}
      rotations: [262.56]
      colors:
      - !RGB {r: 151, g: 151, b: 151}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 2.866, y: 0, z: 13.588}
      sizes:
      - !Vector3 {x: 0.453, y: 0.587, z: 9.307}
      rotations: [172.56]
      colors:
      - !RGB {r: 151, g: 151, b: 151}
  554: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.192, y: 0, z: 23.372}
      rotations: [70.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.298, y: 0, z: 24.091}
      sizes:
      - !Vector3 {x: 1.843, y: 1.843, z: 1.843}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.758, y: 0, z: 23.778}
      sizes:
      - !Vector3 {x: 1.055, y: 2.36, z: 6.506}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.971, y: 0, z: 27.579}
      sizes:
      - !Vector3 {x: 1.055, y: 2.36, z: 2.479}
      rotations: [270]
  555: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.596, y: 0, z: 15.664}
      rotations: [175.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.862, y: 0, z: 7.906}
      sizes:
      - !Vector3 {x: 0.883, y: 0.883, z: 0.883}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.632, y: 0, z: 9.368}
      sizes:
      - !Vector3 {x: 0.848, y: 2.047, z: 15.899}
      rotations: [309.59]
      colors:
      - !RGB {r: 87, g: 245, b: 81}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.033, y: 0, z: 9.723}
      sizes:
      - !Vector3 {x: 0.848, y: 2.047, z: 12.074}
      rotations: [219.59]
      colors:
      - !RGB {r: 87, g: 245, b: 81}
  556: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.117, y: 0, z: 16.417}
      rotations: [183.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.94, y: 0, z: 10.16}
      sizes:
      - !Vector3 {x: 1.587, y: 1.587, z: 1.587}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.231, y: 0, z: 12.423}
      sizes:
      - !Vector3 {x: 0.293, y: 4.347, z: 10.806}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.8, y: 0, z: 9.173}
      sizes:
      - !Vector3 {x: 0.293, y: 4.347, z: 6.166}
      rotations: [180]
  557: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.61, y: 0, z: 20.104}
      rotations: [157.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.809, y: 0, z: 16.662}
      sizes:
      - !Vector3 {x: 1.538, y: 1.538, z: 1.538}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.616, y: 0, z: 17.932}
      sizes:
      - !Vector3 {x: 0.93, y: 6.044, z: 7.726}
      rotations: [52.03]
      colors:
      - !RGB {r: 113, g: 113, b: 113}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.361, y: 0, z: 24.044}
      sizes:
      - !Vector3 {x: 0.93, y: 6.044, z: 7.749}
      rotations: [322.03]
      colors:
      - !RGB {r: 113, g: 113, b: 113}
  558: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.199, y: 0, z: 17.424}
      rotations: [90.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.861, y: 0, z: 16.617}
      sizes:
      - !Vector3 {x: 2.027, y: 2.027, z: 2.027}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.881, y: 0, z: 15.402}
      sizes:
      - !Vector3 {x: 0.243, y: 0.741, z: 8.188}
      rotations: [348.96]
      colors:
      - !RGB {r: 226, g: 226, b: 226}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.134, y: 0, z: 19.962}
      sizes:
      - !Vector3 {x: 0.243, y: 0.741, z: 3.924}
      rotations: [78.96]
      colors:
      - !RGB {r: 226, g: 226, b: 226}
  559: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.16, y: 0, z: 15.433}
      rotations: [53.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.875, y: 0, z: 12.091}
      sizes:
      - !Vector3 {x: 1.046, y: 1.046, z: 1.046}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.43, y: 0, z: 13.545}
      sizes:
      - !Vector3 {x: 0.261, y: 5.519, z: 14.228}
      rotations: [30.25]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.968, y: 0, z: 16.975}
      sizes:
      - !Vector3 {x: 0.261, y: 5.519, z: 10.995}
      rotations: [120.25]
  560: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.701, y: 0, z: 16.555}
      rotations: [161.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.093, y: 0, z: 16.187}
      sizes:
      - !Vector3 {x: 1.28, y: 1.28, z: 1.28}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.114, y: 0, z: 8.27}
      sizes:
      - !Vector3 {x: 1.163, y: 5.885, z: 10.188}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.809, y: 0, z: 14.542}
      sizes:
      - !Vector3 {x: 1.163, y: 5.885, z: 11.342}
      rotations: [0]
  561: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.666, y: 0, z: 17.606}
      rotations: [292.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.124, y: 0, z: 15.233}
      sizes:
      - !Vector3 {x: 0.983, y: 0.983, z: 0.983}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.182, y: 0, z: 21.387}
      sizes:
      - !Vector3 {x: 0.527, y: 2.422, z: 25.759}
      rotations: [180]
      colors:
      - !RGB {r: 66, g: 66, b: 66}
  562: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.156, y: 0, z: 13.262}
      rotations: [126.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.209, y: 0, z: 7.843}
      sizes:
      - !Vector3 {x: 1.019, y: 1.019, z: 1.019}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.369, y: 0, z: 9.44}
      sizes:
      - !Vector3 {x: 0.148, y: 4.628, z: 22.115}
      rotations: [90]
  563: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.945, y: 1.102, z: 19.791}
      rotations: [114.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.186, y: 0, z: 19.007}
      sizes:
      - !Vector3 {x: 0.866, y: 0.866, z: 0.866}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 38.657, y: 0, z: 8.966}
      sizes:
      - !Vector3 {x: 0.478, y: 1.502, z: 2.645}
      rotations: [270]
      colors:
      - !RGB {r: 59, g: 215, b: 168}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 37.076, y: 0, z: 18.72}
      sizes:
      - !Vector3 {x: 0.478, y: 1.502, z: 18.99}
      rotations: [0]
      colors:
      - !RGB {r: 59, g: 215, b: 168}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.96, y: 0, z: 19.931}
      sizes:
      - !Vector3 {x: 2.135, y: 1.102, z: 3.076}
      rotations: [6.18]
      colors:
      - !RGB {r: 230, g: 178, b: 231}
  564: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.715, y: 0, z: 35.895}
      rotations: [211.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.677, y: 0, z: 23.323}
      sizes:
      - !Vector3 {x: 1.912, y: 1.912, z: 1.912}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 9.472, y: 0, z: 31.637}
      sizes:
      - !Vector3 {x: 1.161, y: 0, z: 18.903}
      rotations: [90]
  565: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.29, y: 1.167, z: 31.069}
      rotations: [323.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 4.586, y: 0, z: 30.332}
      sizes:
      - !Vector3 {x: 1.724, y: 1.724, z: 1.724}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 4.554, y: 0, z: 35.476}
      sizes:
      - !Vector3 {x: 1.512, y: 0, z: 9.068}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 9.088, y: 0, z: 23.679}
      sizes:
      - !Vector3 {x: 1.512, y: 0, z: 23.593}
      rotations: [180]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.624, y: 0, z: 31.194}
      sizes:
      - !Vector3 {x: 2.411, y: 1.167, z: 6.495}
      rotations: [266.92]
      colors:
      - !RGB {r: 36, g: 111, b: 157}
  566: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.403, y: 0, z: 8.19}
      rotations: [158.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.955, y: 0, z: 1.043}
      sizes:
      - !Vector3 {x: 1.043, y: 1.043, z: 1.043}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.037, y: 0, z: 1.876}
      sizes:
      - !Vector3 {x: 1.719, y: 0, z: 3.713}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.719, y: 0, z: 3.733}
      sizes:
      - !Vector3 {x: 1.719, y: 0, z: 17.363}
      rotations: [90]
  567: !Arena
    t: 220
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.614, y: 0, z: 18.647}
      rotations: [89.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.072, y: 0, z: 18.736}
      sizes:
      - !Vector3 {x: 0.807, y: 0.807, z: 0.807}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 34.548, y: 0, z: 21.577}
      sizes:
      - !Vector3 {x: 0.862, y: 1.929, z: 10.864}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.665, y: 0, z: 13.669}
      sizes:
      - !Vector3 {x: 0.862, y: 1.929, z: 14.912}
      rotations: [180]
  568: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.368, y: 1.087, z: 8.147}
      rotations: [60.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.599, y: 0, z: 10.704}
      sizes:
      - !Vector3 {x: 1.629, y: 1.629, z: 1.629}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.634, y: 0, z: 13.896}
      sizes:
      - !Vector3 {x: 0.667, y: 0.677, z: 27.752}
      rotations: [0]
      colors:
      - !RGB {r: 153, g: 184, b: 227}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.561, y: 0, z: 8.191}
      sizes:
      - !Vector3 {x: 2.806, y: 1.087, z: 1.799}
      rotations: [77.17]
      colors:
      - !RGB {r: 67, g: 76, b: 190}
  569: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.694, y: 0, z: 34.664}
      rotations: [121.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.031, y: 0, z: 31.6}
      sizes:
      - !Vector3 {x: 1.187, y: 1.187, z: 1.187}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.504, y: 0, z: 32.839}
      sizes:
      - !Vector3 {x: 0.884, y: 1.856, z: 21.002}
      rotations: [270]
  570: !Arena
    t: 200
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.702, y: 0, z: 24.215}
      rotations: [319.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.357, y: 0, z: 29.805}
      sizes:
      - !Vector3 {x: 0.827, y: 0.827, z: 0.827}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.101, y: 0, z: 26.061}
      sizes:
      - !Vector3 {x: 0.46, y: 1.001, z: 9.764}
      rotations: [298.22]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.38, y: 0, z: 26.67}
      sizes:
      - !Vector3 {x: 0.46, y: 1.001, z: 7.188}
      rotations: [241.78]
  571: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.468, y: 0, z: 18.809}
      rotations: [16.42]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.793, y: 0, z: 28.455}
      sizes:
      - !Vector3 {x: 1.363, y: 1.363, z: 1.363}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.926, y: 0, z: 17.802}
      sizes:
      - !Vector3 {x: 0.144, y: 2.826, z: 13.92}
      rotations: [47.24]
      colors:
      - !RGB {r: 196, g: 203, b: 142}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.009, y: 0, z: 16.016}
      sizes:
      - !Vector3 {x: 0.144, y: 2.826, z: 13.03}
      rotations: [172.63]
      colors:
      - !RGB {r: 196, g: 203, b: 142}
  572: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.232, y: 0, z: 18.908}
      rotations: [187.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.732, y: 0, z: 9.305}
      sizes:
      - !Vector3 {x: 0.869, y: 0.869, z: 0.869}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.096, y: 0, z: 18.272}
      sizes:
      - !Vector3 {x: 1.449, y: 0, z: 13.587}
      rotations: [241.95]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.691, y: 0, z: 18.492}
      sizes:
      - !Vector3 {x: 1.449, y: 0, z: 14.524}
      rotations: [298.05]
  573: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.686, y: 0, z: 13.249}
      rotations: [49.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.166, y: 0, z: 22.735}
      sizes:
      - !Vector3 {x: 1.058, y: 1.058, z: 1.058}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 31.534, y: 0, z: 11.045}
      sizes:
      - !Vector3 {x: 0.196, y: 7.629, z: 17.541}
      rotations: [328.68]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.256, y: 0, z: 18.308}
      sizes:
      - !Vector3 {x: 0.196, y: 7.629, z: 15.214}
      rotations: [267.8]
  574: !Arena
    t: 190
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.044, y: 0, z: 31.661}
      rotations: [339.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.101, y: 0, z: 38.214}
      sizes:
      - !Vector3 {x: 1.312, y: 1.312, z: 1.312}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 15.328, y: 0, z: 32.641}
      sizes:
      - !Vector3 {x: 1.015, y: 0, z: 9.585}
      rotations: [52.22]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.546, y: 0, z: 32.919}
      sizes:
      - !Vector3 {x: 1.015, y: 0, z: 8.678}
      rotations: [127.78]
  575: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.26, y: 0, z: 21.116}
      rotations: [150.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.279, y: 0, z: 14.503}
      sizes:
      - !Vector3 {x: 2.218, y: 2.218, z: 2.218}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.18, y: 0, z: 26.546}
      sizes:
      - !Vector3 {x: 0.493, y: 0.709, z: 14.204}
      rotations: [151.31]
      colors:
      - !RGB {r: 147, g: 164, b: 52}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.533, y: 0, z: 14.46}
      sizes:
      - !Vector3 {x: 0.493, y: 0.709, z: 12.732}
      rotations: [208.69]
      colors:
      - !RGB {r: 147, g: 164, b: 52}
  576: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 38.567, y: 0, z: 7.31}
      rotations: [325.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.352, y: 0, z: 13.299}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.779, y: 0, z: 11.975}
      sizes:
      - !Vector3 {x: 0.141, y: 1.789, z: 16.726}
      rotations: [101.96]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.662, y: 0, z: 16.251}
      sizes:
      - !Vector3 {x: 0.141, y: 1.789, z: 12.73}
      rotations: [337.95]
  577: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.88, y: 0, z: 23.853}
      rotations: [27.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.471, y: 0, z: 31.943}
      sizes:
      - !Vector3 {x: 0.806, y: 0.806, z: 0.806}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.999, y: 0, z: 23.627}
      sizes:
      - !Vector3 {x: 2.449, y: 0, z: 13.452}
      rotations: [335.8]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 10.686, y: 0, z: 25.508}
      sizes:
      - !Vector3 {x: 2.449, y: 0, z: 13.995}
      rotations: [232.56]
  578: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.263, y: 0, z: 17.58}
      rotations: [118.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.556, y: 0, z: 11.898}
      sizes:
      - !Vector3 {x: 2.082, y: 2.082, z: 2.082}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.278, y: 0, z: 14.248}
      sizes:
      - !Vector3 {x: 0.472, y: 0.572, z: 11.049}
      rotations: [297.39]
      colors:
      - !RGB {r: 58, g: 55, b: 194}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.148, y: 0, z: 13.696}
      sizes:
      - !Vector3 {x: 0.472, y: 0.572, z: 13.45}
      rotations: [242.61]
      colors:
      - !RGB {r: 58, g: 55, b: 194}
  579: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.195, y: 0, z: 19.923}
      rotations: [75.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.377, y: 0, z: 24.625}
      sizes:
      - !Vector3 {x: 0.823, y: 0.823, z: 0.823}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.01, y: 0, z: 13.914}
      sizes:
      - !Vector3 {x: 0.285, y: 1.511, z: 20.163}
      rotations: [322.77]
      colors:
      - !RGB {r: 45, g: 249, b: 200}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.62, y: 0, z: 13.994}
      sizes:
      - !Vector3 {x: 0.285, y: 1.511, z: 19.962}
      rotations: [217.23]
      colors:
      - !RGB {r: 45, g: 249, b: 200}
  580: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.873, y: 0, z: 32.171}
      rotations: [105.54]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 37.975, y: 0, z: 34.085}
      sizes:
      - !Vector3 {x: 0.852, y: 0.852, z: 0.852}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.349, y: 0, z: 31.563}
      sizes:
      - !Vector3 {x: 1.173, y: 3.752, z: 12.797}
      rotations: [172.32]
      colors:
      - !RGB {r: 182, g: 3, b: 104}
  581: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.847, y: 0, z: 8.78}
      rotations: [285.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.232, y: 0, z: 10.757}
      sizes:
      - !Vector3 {x: 0.998, y: 0.998, z: 0.998}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.317, y: 0, z: 10.38}
      sizes:
      - !Vector3 {x: 0.529, y: 8.662, z: 15.628}
      rotations: [222.76]
  582: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.676, y: 1.499, z: 26.398}
      rotations: [92.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.674, y: 0, z: 25.059}
      sizes:
      - !Vector3 {x: 1.954, y: 1.954, z: 1.954}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.756, y: 0, z: 22.57}
      sizes:
      - !Vector3 {x: 0.479, y: 0.714, z: 29.061}
      rotations: [160.17]
      colors:
      - !RGB {r: 224, g: 86, b: 114}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.68, y: 0, z: 26.421}
      sizes:
      - !Vector3 {x: 3.711, y: 1.499, z: 1.467}
      rotations: [8.46]
      colors:
      - !RGB {r: 86, g: 86, b: 130}
  583: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.821, y: 0, z: 18.843}
      rotations: [53.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.197, y: 0, z: 23.574}
      sizes:
      - !Vector3 {x: 1.527, y: 1.527, z: 1.527}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.937, y: 0, z: 21.974}
      sizes:
      - !Vector3 {x: 0.186, y: 0.646, z: 27.901}
      rotations: [0]
      colors:
      - !RGB {r: 118, g: 118, b: 118}
  584: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.605, y: 0, z: 19.536}
      rotations: [264.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.469, y: 0, z: 19.081}
      sizes:
      - !Vector3 {x: 0.825, y: 0.825, z: 0.825}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.459, y: 0, z: 18.055}
      sizes:
      - !Vector3 {x: 1.541, y: 0, z: 26.042}
      rotations: [0]
  585: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.215, y: 0, z: 13.326}
      rotations: [64.72]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.513, y: 0, z: 5.612}
      sizes:
      - !Vector3 {x: 1.72, y: 1.72, z: 1.72}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.345, y: 0, z: 8.139}
      sizes:
      - !Vector3 {x: 1.083, y: 8.025, z: 28.8}
      rotations: [268.27]
  586: !Arena
    t: 150
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.13, y: 0, z: 9.252}
      rotations: [275.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.995, y: 0, z: 9.649}
      sizes:
      - !Vector3 {x: 1.577, y: 1.577, z: 1.577}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.288, y: 0, z: 9.978}
      sizes:
      - !Vector3 {x: 0.182, y: 1.824, z: 6.587}
      rotations: [0]
      colors:
      - !RGB {r: 196, g: 11, b: 90}
  587: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.52, y: 0, z: 15.679}
      rotations: [12.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.62, y: 0, z: 18.828}
      sizes:
      - !Vector3 {x: 0.974, y: 0.974, z: 0.974}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.924, y: 0, z: 20.846}
      sizes:
      - !Vector3 {x: 1.012, y: 3.922, z: 18.37}
      rotations: [313.93]
      colors:
      - !RGB {r: 28, g: 215, b: 51}
  588: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.472, y: 0, z: 23.655}
      rotations: [298.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.798, y: 0, z: 26.995}
      sizes:
      - !Vector3 {x: 0.9, y: 0.9, z: 0.9}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.855, y: 0, z: 25.113}
      sizes:
      - !Vector3 {x: 2.409, y: 0, z: 19.499}
      rotations: [216.43]
  589: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.057, y: 0, z: 3.542}
      rotations: [40.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.129, y: 0, z: 10.484}
      sizes:
      - !Vector3 {x: 2.268, y: 2.268, z: 2.268}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.254, y: 0, z: 5.886}
      sizes:
      - !Vector3 {x: 1.02, y: 0.715, z: 29.689}
      rotations: [277.64]
      colors:
      - !RGB {r: 161, g: 161, b: 161}
  590: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.131, y: 0, z: 23.777}
      rotations: [167.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.881, y: 0, z: 14.399}
      sizes:
      - !Vector3 {x: 2.183, y: 2.183, z: 2.183}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 10.011, y: 0, z: 11.955}
      sizes:
      - !Vector3 {x: 2.435, y: 0, z: 14.564}
      rotations: [334.53]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.876, y: 0, z: 20.909}
      sizes:
      - !Vector3 {x: 2.435, y: 0, z: 11.067}
      rotations: [64.53]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.92, y: 0, z: 16.887}
      sizes:
      - !Vector3 {x: 2.435, y: 0, z: 14.181}
      rotations: [154.53]
  591: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.488, y: 0, z: 7.601}
      rotations: [91.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.161, y: 0, z: 5.326}
      sizes:
      - !Vector3 {x: 1.365, y: 1.365, z: 1.365}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.557, y: 0, z: 12.038}
      sizes:
      - !Vector3 {x: 0.202, y: 1, z: 14.881}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.118, y: 0, z: 7.124}
      sizes:
      - !Vector3 {x: 0.202, y: 1, z: 9.587}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.284, y: 0, z: 2.209}
      sizes:
      - !Vector3 {x: 0.202, y: 1, z: 11.425}
      rotations: [270]
  592: !Arena
    t: 180
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.21, y: 0.565, z: 21.084}
      rotations: [333.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.393, y: 0, z: 26.662}
      sizes:
      - !Vector3 {x: 1.157, y: 1.157, z: 1.157}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.417, y: 0, z: 28.875}
      sizes:
      - !Vector3 {x: 0.3, y: 2.155, z: 4.626}
      rotations: [167.62]
      colors:
      - !RGB {r: 154, g: 131, b: 33}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.036, y: 0, z: 25.81}
      sizes:
      - !Vector3 {x: 0.3, y: 2.155, z: 5.623}
      rotations: [257.62]
      colors:
      - !RGB {r: 154, g: 131, b: 33}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.518, y: 0, z: 27.933}
      sizes:
      - !Vector3 {x: 0.3, y: 2.155, z: 5.315}
      rotations: [347.62]
      colors:
      - !RGB {r: 154, g: 131, b: 33}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.177, y: 0, z: 21.725}
      sizes:
      - !Vector3 {x: 3.792, y: 0.565, z: 6.946}
      rotations: [251.96]
      colors:
      - !RGB {r: 53, g: 53, b: 53}
  593: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.855, y: 0, z: 10.882}
      rotations: [307.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.939, y: 0, z: 13.758}
      sizes:
      - !Vector3 {x: 0.812, y: 0.812, z: 0.812}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.186, y: 0, z: 8.689}
      sizes:
      - !Vector3 {x: 0.427, y: 9.165, z: 6.628}
      rotations: [328.36]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.815, y: 0, z: 13.244}
      sizes:
      - !Vector3 {x: 0.427, y: 9.165, z: 5.383}
      rotations: [58.36]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.88, y: 0, z: 12.223}
      sizes:
      - !Vector3 {x: 0.427, y: 9.165, z: 5.534}
      rotations: [148.36]
  594: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.981, y: 0.556, z: 11.87}
      rotations: [359.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.062, y: 0, z: 21.621}
      sizes:
      - !Vector3 {x: 1.398, y: 1.398, z: 1.398}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.709, y: 0, z: 26.312}
      sizes:
      - !Vector3 {x: 0.51, y: 3.216, z: 11.065}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.846, y: 0, z: 20.504}
      sizes:
      - !Vector3 {x: 0.51, y: 3.216, z: 5.177}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.982, y: 0, z: 25.992}
      sizes:
      - !Vector3 {x: 0.51, y: 3.216, z: 10.426}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.584, y: 0, z: 9.857}
      sizes:
      - !Vector3 {x: 2.301, y: 0.556, z: 6.152}
      rotations: [343.34]
      colors:
      - !RGB {r: 75, g: 73, b: 28}
  595: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.654, y: 0, z: 21.959}
      rotations: [358.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.442, y: 0, z: 25.912}
      sizes:
      - !Vector3 {x: 0.85, y: 0.85, z: 0.85}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.259, y: 0, z: 26.13}
      sizes:
      - !Vector3 {x: 0.95, y: 9.34, z: 3.913}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.129, y: 0, z: 23.679}
      sizes:
      - !Vector3 {x: 0.95, y: 9.34, z: 5.269}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23, y: 0, z: 26.174}
      sizes:
      - !Vector3 {x: 0.95, y: 9.34, z: 4}
      rotations: [0]
  596: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.336, y: 0, z: 29.894}
      rotations: [252.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.269, y: 0, z: 28.851}
      sizes:
      - !Vector3 {x: 0.932, y: 0.932, z: 0.932}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.499, y: 0, z: 34.1}
      sizes:
      - !Vector3 {x: 0.742, y: 1.38, z: 9.513}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.352, y: 0, z: 28.872}
      sizes:
      - !Vector3 {x: 0.742, y: 1.38, z: 9.676}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.596, y: 0, z: 23.643}
      sizes:
      - !Vector3 {x: 0.742, y: 1.38, z: 9.705}
      rotations: [90]
  597: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.672, y: 0, z: 25.58}
      rotations: [4.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.304, y: 0, z: 31.316}
      sizes:
      - !Vector3 {x: 1.044, y: 1.044, z: 1.044}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.808, y: 0, z: 29.327}
      sizes:
      - !Vector3 {x: 0.629, y: 8.723, z: 11.477}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 6.735, y: 0, z: 33.006}
      sizes:
      - !Vector3 {x: 0.629, y: 8.723, z: 6.688}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.358, y: 0, z: 36.684}
      sizes:
      - !Vector3 {x: 0.629, y: 8.723, z: 12.577}
      rotations: [90]
  598: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.104, y: 0, z: 7.489}
      rotations: [136.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.424, y: 0, z: 1.226}
      sizes:
      - !Vector3 {x: 1.878, y: 1.878, z: 1.878}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.533, y: 0, z: 10.362}
      sizes:
      - !Vector3 {x: 0.238, y: 0.716, z: 7.886}
      rotations: [180]
      colors:
      - !RGB {r: 117, g: 117, b: 117}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.98, y: 0, z: 6.28}
      sizes:
      - !Vector3 {x: 0.238, y: 0.716, z: 10.616}
      rotations: [90]
      colors:
      - !RGB {r: 117, g: 117, b: 117}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.427, y: 0, z: 10.774}
      sizes:
      - !Vector3 {x: 0.238, y: 0.716, z: 8.71}
      rotations: [0]
      colors:
      - !RGB {r: 117, g: 117, b: 117}
  599: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.573, y: 0, z: 23.72}
      rotations: [268.8]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.288, y: 0, z: 22.107}
      sizes:
      - !Vector3 {x: 1.532, y: 1.532, z: 1.532}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.257, y: 0, z: 16.921}
      sizes:
      - !Vector3 {x: 0.731, y: 1.955, z: 8.635}
      rotations: [253.85]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.353, y: 0, z: 20.404}
      sizes:
      - !Vector3 {x: 0.731, y: 1.955, z: 9.204}
      rotations: [343.85]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.054, y: 0, z: 26.668}
      sizes:
      - !Vector3 {x: 0.731, y: 1.955, z: 9.826}
      rotations: [73.85]
  600: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.292, y: 0, z: 26.532}
      rotations: [23.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 1.531, y: 0, z: 26.696}
      sizes:
      - !Vector3 {x: 1.512, y: 1.512, z: 1.512}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.83, y: 0, z: 26.752}
      sizes:
      - !Vector3 {x: 0.131, y: 1.063, z: 22.611}
      rotations: [293.94]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.709, y: 0, z: 19.777}
      sizes:
      - !Vector3 {x: 0.131, y: 1.063, z: 23.243}
      rotations: [188.29]
  601: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.469, y: 0, z: 11.125}
      rotations: [216.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.731, y: 0, z: 4.023}
      sizes:
      - !Vector3 {x: 1.599, y: 1.599, z: 1.599}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.25, y: 0, z: 8.39}
      sizes:
      - !Vector3 {x: 0.285, y: 3.391, z: 16.984}
      rotations: [277.58]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.13, y: 0, z: 16.247}
      sizes:
      - !Vector3 {x: 0.285, y: 3.391, z: 13.921}
      rotations: [20.39]
  602: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.784, y: 0, z: 19.206}
      rotations: [236.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 2.861, y: 0, z: 23.328}
      sizes:
      - !Vector3 {x: 1.071, y: 1.071, z: 1.071}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.232, y: 0, z: 27.255}
      sizes:
      - !Vector3 {x: 0.169, y: 3.244, z: 22.847}
      rotations: [229.51]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.592, y: 0, z: 12.812}
      sizes:
      - !Vector3 {x: 0.169, y: 3.244, z: 21.164}
      rotations: [130.49]
  603: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.046, y: 0, z: 17.887}
      rotations: [76.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.086, y: 0, z: 21.745}
      sizes:
      - !Vector3 {x: 1.726, y: 1.726, z: 1.726}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.561, y: 0, z: 27.286}
      sizes:
      - !Vector3 {x: 0.8, y: 0.649, z: 24.489}
      rotations: [140.9]
      colors:
      - !RGB {r: 95, g: 152, b: 22}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.662, y: 0, z: 10.331}
      sizes:
      - !Vector3 {x: 0.8, y: 0.649, z: 17.827}
      rotations: [219.1]
      colors:
      - !RGB {r: 95, g: 152, b: 22}
  604: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.94, y: 0, z: 23.359}
      rotations: [257.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.613, y: 0, z: 19.306}
      sizes:
      - !Vector3 {x: 1.334, y: 1.334, z: 1.334}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.035, y: 0, z: 23.145}
      sizes:
      - !Vector3 {x: 0.187, y: 1.776, z: 18.206}
      rotations: [114.95]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.039, y: 0, z: 12.301}
      sizes:
      - !Vector3 {x: 0.187, y: 1.776, z: 16.163}
      rotations: [212.12]
  605: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.606, y: 0, z: 21.292}
      rotations: [342.54]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.638, y: 0, z: 27.27}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.066, y: 0, z: 15.809}
      sizes:
      - !Vector3 {x: 1.154, y: 2.006, z: 16.703}
      rotations: [320.2]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.862, y: 0, z: 29.805}
      sizes:
      - !Vector3 {x: 1.154, y: 2.006, z: 16.11}
      rotations: [31.37]
  606: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.44, y: 0, z: 27.867}
      rotations: [98.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.035, y: 0, z: 28.761}
      sizes:
      - !Vector3 {x: 1.279, y: 1.279, z: 1.279}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.832, y: 0, z: 32.048}
      sizes:
      - !Vector3 {x: 1.617, y: 0, z: 16.376}
      rotations: [243.08]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.592, y: 0, z: 24.895}
      sizes:
      - !Vector3 {x: 1.617, y: 0, z: 13.945}
      rotations: [119.62]
  607: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.009, y: 0, z: 20.474}
      rotations: [59.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.706, y: 0, z: 29.735}
      sizes:
      - !Vector3 {x: 1.839, y: 1.839, z: 1.839}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.979, y: 0, z: 22.765}
      sizes:
      - !Vector3 {x: 1.047, y: 2.244, z: 21.817}
      rotations: [89.71]
      colors:
      - !RGB {r: 31, g: 21, b: 110}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.92, y: 0, z: 12.564}
      sizes:
      - !Vector3 {x: 1.047, y: 2.244, z: 19.5}
      rotations: [177.14]
      colors:
      - !RGB {r: 31, g: 21, b: 110}
  608: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.687, y: 0.558, z: 8.989}
      rotations: [308.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.723, y: 0, z: 17.405}
      sizes:
      - !Vector3 {x: 0.839, y: 0.839, z: 0.839}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.513, y: 0, z: 25.995}
      sizes:
      - !Vector3 {x: 0.376, y: 4.79, z: 22.542}
      rotations: [156.32]
      colors:
      - !RGB {r: 104, g: 48, b: 41}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.245, y: 0, z: 12.789}
      sizes:
      - !Vector3 {x: 0.376, y: 4.79, z: 21.939}
      rotations: [256.27]
      colors:
      - !RGB {r: 104, g: 48, b: 41}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 36.301, y: 0, z: 9.352}
      sizes:
      - !Vector3 {x: 1.423, y: 0.558, z: 2.565}
      rotations: [313.19]
      colors:
      - !RGB {r: 254, g: 150, b: 122}
  609: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.872, y: 0, z: 25.889}
      rotations: [224.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.246, y: 0, z: 20.45}
      sizes:
      - !Vector3 {x: 0.863, y: 0.863, z: 0.863}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.545, y: 0, z: 22.324}
      sizes:
      - !Vector3 {x: 1.375, y: 0, z: 16.196}
      rotations: [88.92]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.603, y: 0, z: 16.052}
      sizes:
      - !Vector3 {x: 1.375, y: 0, z: 13.016}
      rotations: [189.18]
  610: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 38.101, y: 0, z: 5.706}
      rotations: [38.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.583, y: 0, z: 7.926}
      sizes:
      - !Vector3 {x: 1.235, y: 1.235, z: 1.235}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 38.322, y: 0, z: 6.881}
      sizes:
      - !Vector3 {x: 0.749, y: 1.978, z: 3.315}
      rotations: [270]
      colors:
      - !RGB {r: 211, g: 211, b: 211}
  611: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.683, y: 0, z: 15.725}
      rotations: [132.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 2.401, y: 0, z: 15.83}
      sizes:
      - !Vector3 {x: 0.889, y: 0.889, z: 0.889}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 1.454, y: 0, z: 3.49}
      sizes:
      - !Vector3 {x: 0.688, y: 3.548, z: 2.867}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 3.251, y: 0, z: 17.471}
      sizes:
      - !Vector3 {x: 0.688, y: 3.548, z: 27.235}
      rotations: [0]
  612: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.849, y: 0, z: 13.178}
      rotations: [209.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.222, y: 0, z: 1.694}
      sizes:
      - !Vector3 {x: 1.513, y: 1.513, z: 1.513}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.397, y: 0, z: 1.795}
      sizes:
      - !Vector3 {x: 1.131, y: 2.212, z: 3.55}
      rotations: [0]
      colors:
      - !RGB {r: 230, g: 58, b: 14}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.34, y: 0, z: 4.156}
      sizes:
      - !Vector3 {x: 1.131, y: 2.212, z: 24.715}
      rotations: [90]
      colors:
      - !RGB {r: 230, g: 58, b: 14}
  613: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.131, y: 0, z: 20.292}
      rotations: [86.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.153, y: 0, z: 18.924}
      sizes:
      - !Vector3 {x: 1.069, y: 1.069, z: 1.069}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.454, y: 0, z: 18.223}
      sizes:
      - !Vector3 {x: 0.531, y: 3.279, z: 30.041}
      rotations: [0]
  614: !Arena
    t: 240
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.799, y: 0, z: 9.431}
      rotations: [95.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.598, y: 0, z: 10.539}
      sizes:
      - !Vector3 {x: 1.367, y: 1.367, z: 1.367}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 4.704, y: 0, z: 18.488}
      sizes:
      - !Vector3 {x: 0.308, y: 1.953, z: 9.367}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.561, y: 0, z: 10.385}
      sizes:
      - !Vector3 {x: 0.308, y: 1.953, z: 15.857}
      rotations: [180]
  615: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.396, y: 0, z: 31.654}
      rotations: [306.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.367, y: 0, z: 32.8}
      sizes:
      - !Vector3 {x: 1.929, y: 1.929, z: 1.929}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.906, y: 0, z: 26.959}
      sizes:
      - !Vector3 {x: 0.611, y: 0.665, z: 26.042}
      rotations: [180]
      colors:
      - !RGB {r: 179, g: 179, b: 179}
  616: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 5.788, y: 0, z: 27.45}
      rotations: [358]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.055, y: 0, z: 37.742}
      sizes:
      - !Vector3 {x: 1.12, y: 1.12, z: 1.12}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.812, y: 0, z: 30.037}
      sizes:
      - !Vector3 {x: 0.634, y: 1.001, z: 25.584}
      rotations: [90]
  617: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.158, y: 0, z: 38.265}
      rotations: [171.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.135, y: 0, z: 32.148}
      sizes:
      - !Vector3 {x: 2.346, y: 2.346, z: 2.346}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.073, y: 0, z: 34.717}
      sizes:
      - !Vector3 {x: 0.244, y: 0.727, z: 29.357}
      rotations: [270]
      colors:
      - !RGB {r: 162, g: 162, b: 162}
  618: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.885, y: 1.385, z: 9.925}
      rotations: [84.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.887, y: 0, z: 10.866}
      sizes:
      - !Vector3 {x: 2.391, y: 2.391, z: 2.391}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.064, y: 0, z: 11.744}
      sizes:
      - !Vector3 {x: 0.365, y: 0.568, z: 23.449}
      rotations: [0]
      colors:
      - !RGB {r: 175, g: 175, b: 175}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.735, y: 0, z: 11.036}
      sizes:
      - !Vector3 {x: 1.976, y: 1.385, z: 7.904}
      rotations: [352.34]
      colors:
      - !RGB {r: 159, g: 159, b: 159}
  619: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.225, y: 0, z: 11.936}
      rotations: [244.52]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.333, y: 0, z: 9.121}
      sizes:
      - !Vector3 {x: 1.102, y: 1.102, z: 1.102}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 31.371, y: 0, z: 12.926}
      sizes:
      - !Vector3 {x: 2.216, y: 0, z: 25.812}
      rotations: [0]
  620: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.266, y: 0, z: 19.902}
      rotations: [125.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.422, y: 0, z: 17.366}
      sizes:
      - !Vector3 {x: 1.627, y: 1.627, z: 1.627}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.658, y: 0, z: 21.002}
      sizes:
      - !Vector3 {x: 0.397, y: 2.923, z: 6.053}
      rotations: [167.54]
      colors:
      - !RGB {r: 173, g: 173, b: 173}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.165, y: 0, z: 16.21}
      sizes:
      - !Vector3 {x: 0.397, y: 2.923, z: 6.845}
      rotations: [242.33]
      colors:
      - !RGB {r: 173, g: 173, b: 173}
  621: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.162, y: 0, z: 6.16}
      rotations: [357.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.603, y: 0, z: 17.192}
      sizes:
      - !Vector3 {x: 2.331, y: 2.331, z: 2.331}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.351, y: 0, z: 24.55}
      sizes:
      - !Vector3 {x: 0.949, y: 0.664, z: 23.043}
      rotations: [207.07]
      colors:
      - !RGB {r: 117, g: 117, b: 117}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.241, y: 0, z: 12.621}
      sizes:
      - !Vector3 {x: 0.949, y: 0.664, z: 19.173}
      rotations: [261.63]
      colors:
      - !RGB {r: 117, g: 117, b: 117}
  622: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.827, y: 0, z: 25.361}
      rotations: [206.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.553, y: 0, z: 18.622}
      sizes:
      - !Vector3 {x: 1.958, y: 1.958, z: 1.958}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.303, y: 0, z: 12.255}
      sizes:
      - !Vector3 {x: 0.535, y: 5.941, z: 20.19}
      rotations: [347.27]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.212, y: 0, z: 23.134}
      sizes:
      - !Vector3 {x: 0.535, y: 5.941, z: 15.822}
      rotations: [85.03]
  623: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.557, y: 0, z: 18.219}
      rotations: [79.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 38.029, y: 0, z: 22.342}
      sizes:
      - !Vector3 {x: 0.805, y: 0.805, z: 0.805}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.325, y: 0, z: 11.392}
      sizes:
      - !Vector3 {x: 0.642, y: 1.825, z: 19.3}
      rotations: [19.04]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.407, y: 0, z: 29.313}
      sizes:
      - !Vector3 {x: 0.642, y: 1.825, z: 24.621}
      rotations: [313.2]
  624: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.3, y: 1.484, z: 16.872}
      rotations: [322.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.985, y: 0, z: 20.694}
      sizes:
      - !Vector3 {x: 0.914, y: 0.914, z: 0.914}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.249, y: 0, z: 24.374}
      sizes:
      - !Vector3 {x: 0.445, y: 1.379, z: 12.834}
      rotations: [176.63]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.493, y: 0, z: 16.068}
      sizes:
      - !Vector3 {x: 0.445, y: 1.379, z: 14.275}
      rotations: [256.66]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.255, y: 0, z: 16.809}
      sizes:
      - !Vector3 {x: 1.922, y: 1.484, z: 2.448}
      rotations: [215.72]
      colors:
      - !RGB {r: 74, g: 135, b: 203}
  625: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.654, y: 0, z: 15.663}
      rotations: [301.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.09, y: 0, z: 5.61}
      sizes:
      - !Vector3 {x: 0.946, y: 0.946, z: 0.946}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 6.799, y: 0, z: 21.198}
      sizes:
      - !Vector3 {x: 1.879, y: 0, z: 21.25}
      rotations: [159.72]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.283, y: 0, z: 18.316}
      sizes:
      - !Vector3 {x: 1.879, y: 0, z: 24.189}
      rotations: [54.14]
  626: !Arena
    t: 170
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.855, y: 0, z: 9.878}
      rotations: [299.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.493, y: 0, z: 12.405}
      sizes:
      - !Vector3 {x: 0.936, y: 0.936, z: 0.936}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.008, y: 0, z: 13.689}
      sizes:
      - !Vector3 {x: 0.351, y: 6.107, z: 5.491}
      rotations: [192.08]
      colors:
      - !RGB {r: 52, g: 52, b: 52}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.463, y: 0, z: 10.571}
      sizes:
      - !Vector3 {x: 0.351, y: 6.107, z: 5.611}
      rotations: [264.41]
      colors:
      - !RGB {r: 52, g: 52, b: 52}
  627: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.873, y: 0, z: 12.805}
      rotations: [77.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 39.209, y: 0, z: 12.983}
      sizes:
      - !Vector3 {x: 0.962, y: 0.962, z: 0.962}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.468, y: 0, z: 17.37}
      sizes:
      - !Vector3 {x: 0.232, y: 2.008, z: 13.476}
      rotations: [125.95]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.066, y: 0, z: 8.954}
      sizes:
      - !Vector3 {x: 0.232, y: 2.008, z: 14.47}
      rotations: [234.05]
  628: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.319, y: 0, z: 23.279}
      rotations: [79.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.42, y: 0, z: 22.299}
      sizes:
      - !Vector3 {x: 1.672, y: 1.672, z: 1.672}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.088, y: 0, z: 13.65}
      sizes:
      - !Vector3 {x: 1.446, y: 0, z: 22.694}
      rotations: [359.78]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.314, y: 0, z: 31.041}
      sizes:
      - !Vector3 {x: 1.446, y: 0, z: 21.237}
      rotations: [304.7]
  629: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.392, y: 0, z: 9.885}
      rotations: [4.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.666, y: 0, z: 15.06}
      sizes:
      - !Vector3 {x: 0.809, y: 0.809, z: 0.809}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.505, y: 0, z: 10.084}
      sizes:
      - !Vector3 {x: 1.183, y: 9.313, z: 12.196}
      rotations: [293.37]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.582, y: 0, z: 19.231}
      sizes:
      - !Vector3 {x: 1.183, y: 9.313, z: 13.204}
      rotations: [26.8]
  630: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.008, y: 0, z: 17.878}
      rotations: [202]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.805, y: 0, z: 19.589}
      sizes:
      - !Vector3 {x: 2.157, y: 2.157, z: 2.157}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.319, y: 0, z: 11.122}
      sizes:
      - !Vector3 {x: 0.517, y: 4.089, z: 20.69}
      rotations: [299.45]
      colors:
      - !RGB {r: 156, g: 234, b: 134}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.909, y: 0, z: 25.265}
      sizes:
      - !Vector3 {x: 0.517, y: 4.089, z: 18.285}
      rotations: [17.37]
      colors:
      - !RGB {r: 156, g: 234, b: 134}
  631: !Arena
    t: 230
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.975, y: 0, z: 15.75}
      rotations: [359.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.866, y: 0, z: 20.183}
      sizes:
      - !Vector3 {x: 1.639, y: 1.639, z: 1.639}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.667, y: 0, z: 14.052}
      sizes:
      - !Vector3 {x: 1.45, y: 0, z: 9.986}
      rotations: [326.86]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.728, y: 0, z: 17.608}
      sizes:
      - !Vector3 {x: 1.45, y: 0, z: 10.491}
      rotations: [263.16]
  632: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.521, y: 0, z: 23.569}
      rotations: [270.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.921, y: 0, z: 30.547}
      sizes:
      - !Vector3 {x: 1.264, y: 1.264, z: 1.264}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.228, y: 0, z: 15.656}
      sizes:
      - !Vector3 {x: 1.166, y: 3.462, z: 22.798}
      rotations: [6.43]
      colors:
      - !RGB {r: 146, g: 128, b: 216}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.801, y: 0, z: 28.548}
      sizes:
      - !Vector3 {x: 1.166, y: 3.462, z: 19.618}
      rotations: [83.98]
      colors:
      - !RGB {r: 146, g: 128, b: 216}
  633: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.988, y: 0, z: 7.607}
      rotations: [321.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.725, y: 0, z: 12.265}
      sizes:
      - !Vector3 {x: 2.42, y: 2.42, z: 2.42}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.816, y: 0, z: 20.611}
      sizes:
      - !Vector3 {x: 1.07, y: 0.747, z: 20.795}
      rotations: [175.25]
      colors:
      - !RGB {r: 196, g: 196, b: 196}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.611, y: 0, z: 7.601}
      sizes:
      - !Vector3 {x: 1.07, y: 0.747, z: 15.854}
      rotations: [254.92]
      colors:
      - !RGB {r: 196, g: 196, b: 196}
  634: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.105, y: 0, z: 13.739}
      rotations: [274.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.838, y: 0, z: 12.46}
      sizes:
      - !Vector3 {x: 0.9, y: 0.9, z: 0.9}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.28, y: 0, z: 21.36}
      sizes:
      - !Vector3 {x: 0.748, y: 5.025, z: 15.005}
      rotations: [216.79]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.111, y: 0, z: 9.148}
      sizes:
      - !Vector3 {x: 0.748, y: 5.025, z: 15.554}
      rotations: [137.07]
  635: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.574, y: 0, z: 12.318}
      rotations: [78.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.368, y: 0, z: 13.292}
      sizes:
      - !Vector3 {x: 0.837, y: 0.837, z: 0.837}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.104, y: 0, z: 10.939}
      sizes:
      - !Vector3 {x: 0.448, y: 1.121, z: 9.985}
      rotations: [316.06]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.024, y: 0, z: 18.384}
      sizes:
      - !Vector3 {x: 0.448, y: 1.121, z: 9.753}
      rotations: [43.94]
  636: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.467, y: 0, z: 38.474}
      rotations: [196.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.48, y: 0, z: 32.039}
      sizes:
      - !Vector3 {x: 1.86, y: 1.86, z: 1.86}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.911, y: 0, z: 37.386}
      sizes:
      - !Vector3 {x: 0.504, y: 1.817, z: 14.263}
      rotations: [88.84]
      colors:
      - !RGB {r: 90, g: 64, b: 91}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.103, y: 0, z: 30.992}
      sizes:
      - !Vector3 {x: 0.504, y: 1.817, z: 14.894}
      rotations: [149.22]
      colors:
      - !RGB {r: 90, g: 64, b: 91}
  637: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.374, y: 0, z: 21.807}
      rotations: [211.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.348, y: 0, z: 14.92}
      sizes:
      - !Vector3 {x: 1.501, y: 1.501, z: 1.501}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.688, y: 0, z: 12.539}
      sizes:
      - !Vector3 {x: 1.113, y: 8.725, z: 22.272}
      rotations: [298.81]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.377, y: 0, z: 14.066}
      sizes:
      - !Vector3 {x: 1.113, y: 8.725, z: 15.937}
      rotations: [241.19]
  638: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.023, y: 0.276, z: 13.413}
      rotations: [302.41]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.447, y: 0, z: 19.49}
      sizes:
      - !Vector3 {x: 0.825, y: 0.825, z: 0.825}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.36, y: 0, z: 26.614}
      sizes:
      - !Vector3 {x: 1.055, y: 0, z: 20.298}
      rotations: [191.38]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.595, y: 0, z: 15.439}
      sizes:
      - !Vector3 {x: 1.055, y: 0, z: 23.651}
      rotations: [264.05]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.376, y: 0, z: 13.027}
      sizes:
      - !Vector3 {x: 3.202, y: 0.276, z: 2.489}
      rotations: [317.47]
      colors:
      - !RGB {r: 146, g: 146, b: 146}
  639: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.504, y: 0, z: 20.192}
      rotations: [277.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.107, y: 0, z: 21.322}
      sizes:
      - !Vector3 {x: 1.348, y: 1.348, z: 1.348}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.219, y: 0, z: 14.688}
      sizes:
      - !Vector3 {x: 1.036, y: 1.593, z: 13.446}
      rotations: [322.44]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.633, y: 0, z: 25.247}
      sizes:
      - !Vector3 {x: 1.036, y: 1.593, z: 11.521}
      rotations: [37.56]
  640: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.421, y: 0, z: 23.386}
      rotations: [82.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.39, y: 0, z: 23.712}
      sizes:
      - !Vector3 {x: 1.09, y: 1.09, z: 1.09}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.277, y: 0, z: 22.927}
      sizes:
      - !Vector3 {x: 0.338, y: 4.224, z: 8.128}
      rotations: [152.95]
      colors:
      - !RGB {r: 90, g: 3, b: 186}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.74, y: 0, z: 17.367}
      sizes:
      - !Vector3 {x: 0.338, y: 4.224, z: 7.416}
      rotations: [242.95]
      colors:
      - !RGB {r: 90, g: 3, b: 186}
  641: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.839, y: 0, z: 24.726}
      rotations: [214.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.681, y: 0, z: 26.24}
      sizes:
      - !Vector3 {x: 1.042, y: 1.042, z: 1.042}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.648, y: 0, z: 26.405}
      sizes:
      - !Vector3 {x: 0.485, y: 1.219, z: 21.628}
      rotations: [200.13]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.102, y: 0, z: 17.74}
      sizes:
      - !Vector3 {x: 0.485, y: 1.219, z: 9.56}
      rotations: [290.13]
  642: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 38.724, y: 0, z: 24.578}
      rotations: [203.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.396, y: 0, z: 24.575}
      sizes:
      - !Vector3 {x: 0.818, y: 0.818, z: 0.818}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 36.925, y: 0, z: 22.888}
      sizes:
      - !Vector3 {x: 0.661, y: 4.523, z: 18.296}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.558, y: 0, z: 32.386}
      sizes:
      - !Vector3 {x: 0.661, y: 4.523, z: 16.032}
      rotations: [270]
  643: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.728, y: 0, z: 20.941}
      rotations: [22.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.67, y: 0, z: 24.272}
      sizes:
      - !Vector3 {x: 2.364, y: 2.364, z: 2.364}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.428, y: 0, z: 20.444}
      sizes:
      - !Vector3 {x: 0.212, y: 0.639, z: 13.103}
      rotations: [290.62]
      colors:
      - !RGB {r: 219, g: 219, b: 219}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.608, y: 0, z: 26.594}
      sizes:
      - !Vector3 {x: 0.212, y: 0.639, z: 7.865}
      rotations: [20.62]
      colors:
      - !RGB {r: 219, g: 219, b: 219}
  644: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.271, y: 0, z: 23.985}
      rotations: [125.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.092, y: 0, z: 22.541}
      sizes:
      - !Vector3 {x: 0.826, y: 0.826, z: 0.826}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.093, y: 0, z: 19.609}
      sizes:
      - !Vector3 {x: 0.24, y: 1.979, z: 11.248}
      rotations: [0]
      colors:
      - !RGB {r: 189, g: 25, b: 167}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.87, y: 0, z: 25.372}
      sizes:
      - !Vector3 {x: 0.24, y: 1.979, z: 8.167}
      rotations: [270]
      colors:
      - !RGB {r: 189, g: 25, b: 167}
  645: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.571, y: 0, z: 32.372}
      rotations: [172.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.993, y: 0, z: 32.896}
      sizes:
      - !Vector3 {x: 1.939, y: 1.939, z: 1.939}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.794, y: 0, z: 30.834}
      sizes:
      - !Vector3 {x: 0.255, y: 0.617, z: 13.093}
      rotations: [9.41]
      colors:
      - !RGB {r: 180, g: 111, b: 201}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.407, y: 0, z: 36.689}
      sizes:
      - !Vector3 {x: 0.255, y: 0.617, z: 8.867}
      rotations: [99.41]
      colors:
      - !RGB {r: 180, g: 111, b: 201}
  646: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.151, y: 0, z: 18.579}
      rotations: [342.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.93, y: 0, z: 22.887}
      sizes:
      - !Vector3 {x: 1.633, y: 1.633, z: 1.633}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.359, y: 0, z: 19.557}
      sizes:
      - !Vector3 {x: 0.238, y: 7.193, z: 17.897}
      rotations: [70.81]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.728, y: 0, z: 17.41}
      sizes:
      - !Vector3 {x: 0.238, y: 7.193, z: 10.593}
      rotations: [160.81]
  647: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.209, y: 0, z: 27.186}
      rotations: [23.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.027, y: 0, z: 24.941}
      sizes:
      - !Vector3 {x: 2.142, y: 2.142, z: 2.142}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.43, y: 0, z: 29.513}
      sizes:
      - !Vector3 {x: 0.937, y: 0.696, z: 17.836}
      rotations: [235.12]
      colors:
      - !RGB {r: 48, g: 117, b: 146}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.468, y: 0, z: 27.355}
      sizes:
      - !Vector3 {x: 0.937, y: 0.696, z: 6.875}
      rotations: [325.12]
      colors:
      - !RGB {r: 48, g: 117, b: 146}
  648: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.902, y: 0, z: 13.493}
      rotations: [216.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.295, y: 0, z: 13.58}
      sizes:
      - !Vector3 {x: 0.914, y: 0.914, z: 0.914}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.858, y: 0, z: 17.175}
      sizes:
      - !Vector3 {x: 1.151, y: 2.612, z: 16.278}
      rotations: [163.75]
      colors:
      - !RGB {r: 127, g: 138, b: 216}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.957, y: 0, z: 11.312}
      sizes:
      - !Vector3 {x: 1.151, y: 2.612, z: 16.839}
      rotations: [73.75]
      colors:
      - !RGB {r: 127, g: 138, b: 216}
  649: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.409, y: 0, z: 14.107}
      rotations: [315.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.985, y: 0, z: 16.093}
      sizes:
      - !Vector3 {x: 0.897, y: 0.897, z: 0.897}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.39, y: 0, z: 21.538}
      sizes:
      - !Vector3 {x: 0.158, y: 3.187, z: 21.686}
      rotations: [184.32]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.797, y: 0, z: 10.08}
      sizes:
      - !Vector3 {x: 0.158, y: 3.187, z: 14.308}
      rotations: [94.32]
  650: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.31, y: 0, z: 26.314}
      rotations: [110.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.51, y: 0, z: 23.299}
      sizes:
      - !Vector3 {x: 1.218, y: 1.218, z: 1.218}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.408, y: 0, z: 20.094}
      sizes:
      - !Vector3 {x: 1.169, y: 1.229, z: 15.346}
      rotations: [291.02]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.412, y: 0, z: 24.964}
      sizes:
      - !Vector3 {x: 1.169, y: 1.229, z: 2.865}
      rotations: [21.02]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.285, y: 0, z: 24.121}
      sizes:
      - !Vector3 {x: 1.169, y: 1.229, z: 14.095}
      rotations: [111.02]
  651: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.354, y: 0, z: 6.891}
      rotations: [222.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.551, y: 0, z: 4.151}
      sizes:
      - !Vector3 {x: 1.275, y: 1.275, z: 1.275}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.646, y: 0, z: 13.325}
      sizes:
      - !Vector3 {x: 0.667, y: 1.95, z: 9.15}
      rotations: [231.85]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.236, y: 0, z: 7.142}
      sizes:
      - !Vector3 {x: 0.667, y: 1.95, z: 7.275}
      rotations: [141.85]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.811, y: 0, z: 6.446}
      sizes:
      - !Vector3 {x: 0.667, y: 1.95, z: 7.203}
      rotations: [51.85]
  652: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.993, y: 0, z: 21.474}
      rotations: [66.54]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 39.124, y: 0, z: 22.302}
      sizes:
      - !Vector3 {x: 1.363, y: 1.363, z: 1.363}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.295, y: 0, z: 14.775}
      sizes:
      - !Vector3 {x: 0.991, y: 5.57, z: 6.322}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35.971, y: 0, z: 20.344}
      sizes:
      - !Vector3 {x: 0.991, y: 5.57, z: 10.106}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.251, y: 0, z: 25.912}
      sizes:
      - !Vector3 {x: 0.991, y: 5.57, z: 6.411}
      rotations: [270]
  653: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.917, y: 0, z: 28.443}
      rotations: [239.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.397, y: 0, z: 25.534}
      sizes:
      - !Vector3 {x: 1.679, y: 1.679, z: 1.679}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.608, y: 0, z: 17.99}
      sizes:
      - !Vector3 {x: 1.073, y: 0, z: 15.263}
      rotations: [42.03]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.749, y: 0, z: 29.039}
      sizes:
      - !Vector3 {x: 1.073, y: 0, z: 16.074}
      rotations: [312.03]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.919, y: 0, z: 29.03}
      sizes:
      - !Vector3 {x: 1.073, y: 0, z: 14.517}
      rotations: [222.03]
  654: !Arena
    t: 130
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.439, y: 0, z: 29.008}
      rotations: [129.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.248, y: 0, z: 26.448}
      sizes:
      - !Vector3 {x: 1.645, y: 1.645, z: 1.645}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.444, y: 0, z: 29.962}
      sizes:
      - !Vector3 {x: 1.036, y: 0.623, z: 2.128}
      rotations: [165.75]
      colors:
      - !RGB {r: 140, g: 130, b: 43}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.241, y: 0, z: 27.749}
      sizes:
      - !Vector3 {x: 1.036, y: 0.623, z: 4.284}
      rotations: [255.75]
      colors:
      - !RGB {r: 140, g: 130, b: 43}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.287, y: 0, z: 28.49}
      sizes:
      - !Vector3 {x: 1.036, y: 0.623, z: 1.813}
      rotations: [345.75]
      colors:
      - !RGB {r: 140, g: 130, b: 43}
  655: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.445, y: 1.273, z: 24.18}
      rotations: [53.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.837, y: 0, z: 27.434}
      sizes:
      - !Vector3 {x: 0.844, y: 0.844, z: 0.844}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.498, y: 0, z: 32.548}
      sizes:
      - !Vector3 {x: 0.849, y: 3.09, z: 9.467}
      rotations: [257.1]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.174, y: 0, z: 28.239}
      sizes:
      - !Vector3 {x: 0.849, y: 3.09, z: 5.58}
      rotations: [167.1]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.046, y: 0, z: 26.495}
      sizes:
      - !Vector3 {x: 0.849, y: 3.09, z: 11.731}
      rotations: [77.1]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.123, y: 0, z: 22.779}
      sizes:
      - !Vector3 {x: 3.214, y: 1.273, z: 7.072}
      rotations: [58.89]
      colors:
      - !RGB {r: 18, g: 128, b: 147}
  656: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.618, y: 0, z: 15.603}
      rotations: [137.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.973, y: 0, z: 12.536}
      sizes:
      - !Vector3 {x: 1.709, y: 1.709, z: 1.709}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.573, y: 0, z: 17.859}
      sizes:
      - !Vector3 {x: 0.286, y: 5.962, z: 10.937}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.204, y: 0, z: 15.993}
      sizes:
      - !Vector3 {x: 0.286, y: 5.962, z: 3.407}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.255, y: 0, z: 14.126}
      sizes:
      - !Vector3 {x: 0.286, y: 5.962, z: 9.574}
      rotations: [270]
  657: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.792, y: 0, z: 23.613}
      rotations: [82.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.594, y: 0, z: 24.078}
      sizes:
      - !Vector3 {x: 1.118, y: 1.118, z: 1.118}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.872, y: 0, z: 13.835}
      sizes:
      - !Vector3 {x: 0.347, y: 6.853, z: 10.74}
      rotations: [291.29]
      colors:
      - !RGB {r: 18, g: 227, b: 236}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.425, y: 0, z: 22.878}
      sizes:
      - !Vector3 {x: 0.347, y: 6.853, z: 14.688}
      rotations: [21.29]
      colors:
      - !RGB {r: 18, g: 227, b: 236}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.828, y: 0, z: 27.693}
      sizes:
      - !Vector3 {x: 0.347, y: 6.853, z: 11.776}
      rotations: [111.29]
      colors:
      - !RGB {r: 18, g: 227, b: 236}
  658: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.459, y: 0, z: 29.256}
      rotations: [188.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.045, y: 0, z: 25.473}
      sizes:
      - !Vector3 {x: 1.735, y: 1.735, z: 1.735}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.383, y: 0, z: 23.002}
      sizes:
      - !Vector3 {x: 0.34, y: 0.613, z: 9.758}
      rotations: [280.49]
      colors:
      - !RGB {r: 55, g: 53, b: 97}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.774, y: 0, z: 25.947}
      sizes:
      - !Vector3 {x: 0.34, y: 0.613, z: 3.736}
      rotations: [10.49]
      colors:
      - !RGB {r: 55, g: 53, b: 97}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.74, y: 0, z: 26.936}
      sizes:
      - !Vector3 {x: 0.34, y: 0.613, z: 10.993}
      rotations: [100.49]
      colors:
      - !RGB {r: 55, g: 53, b: 97}
  659: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.164, y: 0, z: 35.162}
      rotations: [199.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.303, y: 0, z: 31.545}
      sizes:
      - !Vector3 {x: 1.926, y: 1.926, z: 1.926}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.639, y: 0, z: 28.49}
      sizes:
      - !Vector3 {x: 0.215, y: 0.687, z: 8.191}
      rotations: [0]
      colors:
      - !RGB {r: 83, g: 83, b: 83}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.818, y: 0, z: 32.712}
      sizes:
      - !Vector3 {x: 0.215, y: 0.687, z: 3.388}
      rotations: [270]
      colors:
      - !RGB {r: 83, g: 83, b: 83}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.997, y: 0, z: 29.125}
      sizes:
      - !Vector3 {x: 0.215, y: 0.687, z: 6.92}
      rotations: [180]
      colors:
      - !RGB {r: 83, g: 83, b: 83}
  660: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.9, y: 0.785, z: 10.998}
      rotations: [85.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.016, y: 0, z: 10.952}
      sizes:
      - !Vector3 {x: 2.046, y: 2.046, z: 2.046}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.575, y: 0, z: 17.28}
      sizes:
      - !Vector3 {x: 0.592, y: 1.866, z: 29.982}
      rotations: [344.82]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.205, y: 0, z: 10.538}
      sizes:
      - !Vector3 {x: 1.461, y: 0.785, z: 7.474}
      rotations: [254.82]
      colors:
      - !RGB {r: 107, g: 107, b: 107}
  661: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.292, y: 1.274, z: 12.121}
      rotations: [139.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.193, y: 0, z: 8.523}
      sizes:
      - !Vector3 {x: 1.679, y: 1.679, z: 1.679}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.236, y: 0, z: 12.12}
      sizes:
      - !Vector3 {x: 0.443, y: 2.023, z: 18.391}
      rotations: [68.16]
      colors:
      - !RGB {r: 245, g: 224, b: 137}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.346, y: 0, z: 12.143}
      sizes:
      - !Vector3 {x: 1.71, y: 1.274, z: 8.636}
      rotations: [68.16]
      colors:
      - !RGB {r: 146, g: 146, b: 146}
  662: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.141, y: 1.44, z: 25.929}
      rotations: [307.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.153, y: 0, z: 23.031}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.783, y: 0, z: 23.523}
      sizes:
      - !Vector3 {x: 0.213, y: 10.328, z: 28.576}
      rotations: [180]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.141, y: 0, z: 23.828}
      sizes:
      - !Vector3 {x: 2.462, y: 1.44, z: 15.918}
      rotations: [180]
      colors:
      - !RGB {r: 24, g: 28, b: 148}
  663: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.813, y: 0.573, z: 26.887}
      rotations: [46.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.963, y: 0, z: 31.853}
      sizes:
      - !Vector3 {x: 1.091, y: 1.091, z: 1.091}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.444, y: 0, z: 29.492}
      sizes:
      - !Vector3 {x: 1.431, y: 0, z: 23.328}
      rotations: [237.82]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.543, y: 0, z: 25.728}
      sizes:
      - !Vector3 {x: 1.882, y: 0.573, z: 7.135}
      rotations: [147.82]
      colors:
      - !RGB {r: 109, g: 249, b: 72}
  664: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.016, y: 0.945, z: 14.12}
      rotations: [2.47]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.235, y: 0, z: 19.92}
      sizes:
      - !Vector3 {x: 1.045, y: 1.045, z: 1.045}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.226, y: 0, z: 16.819}
      sizes:
      - !Vector3 {x: 0.818, y: 10.781, z: 27.091}
      rotations: [296.1]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.115, y: 0, z: 14.321}
      sizes:
      - !Vector3 {x: 3.559, y: 0.945, z: 3.726}
      rotations: [206.1]
      colors:
      - !RGB {r: 112, g: 112, b: 112}
  665: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.444, y: 1.474, z: 22.143}
      rotations: [206.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.494, y: 0, z: 18.588}
      sizes:
      - !Vector3 {x: 1.904, y: 1.904, z: 1.904}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.603, y: 0, z: 19.64}
      sizes:
      - !Vector3 {x: 1.042, y: 7.407, z: 22.981}
      rotations: [117.32]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.52, y: 0, z: 22.291}
      sizes:
      - !Vector3 {x: 2.935, y: 1.474, z: 3.552}
      rotations: [27.32]
      colors:
      - !RGB {r: 98, g: 196, b: 28}
  666: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.81, y: 1.244, z: 14.425}
      rotations: [330.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.617, y: 0, z: 16.554}
      sizes:
      - !Vector3 {x: 0.832, y: 0.832, z: 0.832}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.424, y: 0, z: 20.86}
      sizes:
      - !Vector3 {x: 0.615, y: 5.298, z: 24.025}
      rotations: [203.16]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.571, y: 0, z: 13.867}
      sizes:
      - !Vector3 {x: 3.279, y: 1.244, z: 5.989}
      rotations: [203.16]
      colors:
      - !RGB {r: 97, g: 130, b: 160}
  667: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.19, y: 0.299, z: 18.033}
      rotations: [286.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.645, y: 0, z: 18.901}
      sizes:
      - !Vector3 {x: 0.832, y: 0.832, z: 0.832}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.315, y: 0, z: 19.04}
      sizes:
      - !Vector3 {x: 0.523, y: 4.874, z: 21.1}
      rotations: [46.76]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.79, y: 0, z: 17.657}
      sizes:
      - !Vector3 {x: 2.103, y: 0.299, z: 10.449}
      rotations: [46.76]
      colors:
      - !RGB {r: 199, g: 98, b: 5}
  668: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.501, y: 0.874, z: 22.119}
      rotations: [68.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.043, y: 0, z: 23.305}
      sizes:
      - !Vector3 {x: 1.803, y: 1.803, z: 1.803}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.143, y: 0, z: 24.197}
      sizes:
      - !Vector3 {x: 0.917, y: 4.639, z: 19.636}
      rotations: [343.94]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.353, y: 0, z: 22.633}
      sizes:
      - !Vector3 {x: 3.35, y: 0.874, z: 7.198}
      rotations: [343.94]
      colors:
      - !RGB {r: 104, g: 140, b: 88}
  669: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.78, y: 0.48, z: 21.641}
      rotations: [216.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.993, y: 0, z: 21.495}
      sizes:
      - !Vector3 {x: 2.442, y: 2.442, z: 2.442}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.417, y: 0, z: 21.323}
      sizes:
      - !Vector3 {x: 0.942, y: 1.117, z: 18.33}
      rotations: [180]
      colors:
      - !RGB {r: 198, g: 180, b: 206}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.78, y: 0, z: 22.108}
      sizes:
      - !Vector3 {x: 1.745, y: 0.48, z: 5.981}
      rotations: [180]
      colors:
      - !RGB {r: 173, g: 173, b: 173}
  670: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.753, y: 0, z: 35.568}
      rotations: [194.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.454, y: 0, z: 29.284}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.362, y: 0, z: 37.27}
      sizes:
      - !Vector3 {x: 0.487, y: 1, z: 5.421}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.289, y: 0, z: 34.296}
      sizes:
      - !Vector3 {x: 0.487, y: 1, z: 21.619}
      rotations: [270]
  671: !Arena
    t: 160
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.54, y: 0, z: 6.415}
      rotations: [199.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.84, y: 0, z: 4.685}
      sizes:
      - !Vector3 {x: 1.433, y: 1.433, z: 1.433}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 36.396, y: 0, z: 5.574}
      sizes:
      - !Vector3 {x: 0.183, y: 7, z: 7.167}
      rotations: [270]
  672: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.371, y: 0, z: 25.047}
      rotations: [74.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.142, y: 0, z: 34.36}
      sizes:
      - !Vector3 {x: 1.139, y: 1.139, z: 1.139}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.574, y: 0, z: 35.372}
      sizes:
      - !Vector3 {x: 0.65, y: 1.502, z: 9.216}
      rotations: [180]
      colors:
      - !RGB {r: 47, g: 251, b: 29}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.826, y: 0, z: 30.419}
      sizes:
      - !Vector3 {x: 0.65, y: 1.502, z: 26.806}
      rotations: [270]
      colors:
      - !RGB {r: 47, g: 251, b: 29}
  673: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.892, y: 0, z: 18.661}
      rotations: [78.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 37.524, y: 0, z: 21.423}
      sizes:
      - !Vector3 {x: 2.048, y: 2.048, z: 2.048}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 35.773, y: 0, z: 19.149}
      sizes:
      - !Vector3 {x: 0.263, y: 0.743, z: 27.029}
      rotations: [0]
      colors:
      - !RGB {r: 49, g: 191, b: 255}
  674: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.542, y: 0, z: 24.827}
      rotations: [91.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.039, y: 0, z: 27.173}
      sizes:
      - !Vector3 {x: 1.376, y: 1.376, z: 1.376}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.808, y: 0, z: 27.808}
      sizes:
      - !Vector3 {x: 0.528, y: 1.738, z: 19.516}
      rotations: [180]
      colors:
      - !RGB {r: 6, g: 213, b: 158}
  675: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 37.934, y: 0, z: 32.339}
      rotations: [197.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.024, y: 0, z: 31.369}
      sizes:
      - !Vector3 {x: 0.905, y: 0.905, z: 0.905}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 38.061, y: 0, z: 37.627}
      sizes:
      - !Vector3 {x: 1.197, y: 1.344, z: 3.838}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35.524, y: 0, z: 28.892}
      sizes:
      - !Vector3 {x: 1.197, y: 1.344, z: 16.233}
      rotations: [180]
  676: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.774, y: 1.284, z: 29.619}
      rotations: [1.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.825, y: 0, z: 36.689}
      sizes:
      - !Vector3 {x: 2.26, y: 2.26, z: 2.26}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 3.101, y: 0, z: 37.631}
      sizes:
      - !Vector3 {x: 0.358, y: 0.632, z: 4.699}
      rotations: [180]
      colors:
      - !RGB {r: 228, g: 73, b: 68}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.389, y: 0, z: 35.083}
      sizes:
      - !Vector3 {x: 0.358, y: 0.632, z: 34.179}
      rotations: [90]
      colors:
      - !RGB {r: 228, g: 73, b: 68}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.774, y: 0, z: 29.693}
      sizes:
      - !Vector3 {x: 3.992, y: 1.284, z: 3.045}
      rotations: [0.42]
      colors:
      - !RGB {r: 81, g: 254, b: 151}
  677: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.49, y: 0, z: 10.033}
      rotations: [319.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.237, y: 0, z: 12.99}
      sizes:
      - !Vector3 {x: 2.471, y: 2.471, z: 2.471}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.552, y: 0, z: 5.59}
      sizes:
      - !Vector3 {x: 0.459, y: 0.622, z: 11.139}
      rotations: [0]
      colors:
      - !RGB {r: 180, g: 180, b: 180}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.169, y: 0, z: 11.409}
      sizes:
      - !Vector3 {x: 0.459, y: 0.622, z: 22.267}
      rotations: [270]
      colors:
      - !RGB {r: 180, g: 180, b: 180}
  678: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.689, y: 0, z: 14.636}
      rotations: [102.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.97, y: 0, z: 14.57}
      sizes:
      - !Vector3 {x: 1.23, y: 1.23, z: 1.23}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 36.195, y: 0, z: 3.689}
      sizes:
      - !Vector3 {x: 1.584, y: 0, z: 7.571}
      rotations: [270]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 32.409, y: 0, z: 18.557}
      sizes:
      - !Vector3 {x: 1.584, y: 0, z: 29.737}
      rotations: [0]
  679: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.518, y: 0, z: 34.146}
      rotations: [169.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.935, y: 0, z: 31.797}
      sizes:
      - !Vector3 {x: 1.108, y: 1.108, z: 1.108}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 35.088, y: 0, z: 36.344}
      sizes:
      - !Vector3 {x: 2.448, y: 0, z: 9.784}
      rotations: [270]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.196, y: 0, z: 21.666}
      sizes:
      - !Vector3 {x: 2.448, y: 0, z: 29.356}
      rotations: [180]
  680: !Arena
    t: 210
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.099, y: 0, z: 29.735}
      rotations: [16.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.589, y: 0, z: 33.101}
      sizes:
      - !Vector3 {x: 1.656, y: 1.656, z: 1.656}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.841, y: 0, z: 32.002}
      sizes:
      - !Vector3 {x: 0.621, y: 0.696, z: 12.024}
      rotations: [119.48]
      colors:
      - !RGB {r: 159, g: 159, b: 159}
  681: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.964, y: 0, z: 33.174}
      rotations: [138.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.548, y: 0, z: 28.648}
      sizes:
      - !Vector3 {x: 2.367, y: 2.367, z: 2.367}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.017, y: 0, z: 29.716}
      sizes:
      - !Vector3 {x: 0.94, y: 0.746, z: 27.571}
      rotations: [63.46]
      colors:
      - !RGB {r: 212, g: 24, b: 29}
  682: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.956, y: 0, z: 13.107}
      rotations: [334.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.12, y: 0, z: 15.767}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.793, y: 0, z: 16.386}
      sizes:
      - !Vector3 {x: 0.626, y: 1.85, z: 24.064}
      rotations: [122.4]
      colors:
      - !RGB {r: 49, g: 249, b: 116}
  683: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.853, y: 0, z: 18.593}
      rotations: [299.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.255, y: 0, z: 14.985}
      sizes:
      - !Vector3 {x: 1.807, y: 1.807, z: 1.807}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.058, y: 0, z: 22.994}
      sizes:
      - !Vector3 {x: 0.538, y: 7.186, z: 29.749}
      rotations: [192.99]
      colors:
      - !RGB {r: 66, g: 66, b: 66}
  684: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.826, y: 0, z: 15.214}
      rotations: [297.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.029, y: 0, z: 17.947}
      sizes:
      - !Vector3 {x: 0.848, y: 0.848, z: 0.848}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.255, y: 0, z: 17.43}
      sizes:
      - !Vector3 {x: 1.188, y: 3.104, z: 20.256}
      rotations: [28.38]
      colors:
      - !RGB {r: 135, g: 135, b: 135}
  685: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.383, y: 0, z: 17.756}
      rotations: [248.14]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.219, y: 0, z: 17.08}
      sizes:
      - !Vector3 {x: 1.064, y: 1.064, z: 1.064}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.78, y: 0, z: 15.499}
      sizes:
      - !Vector3 {x: 1.158, y: 6.149, z: 24.334}
      rotations: [203.44]
      colors:
      - !RGB {r: 2, g: 226, b: 7}
  686: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.21, y: 0, z: 36.455}
      rotations: [163.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.635, y: 0, z: 32.781}
      sizes:
      - !Vector3 {x: 2.145, y: 2.145, z: 2.145}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.885, y: 0, z: 35.38}
      sizes:
      - !Vector3 {x: 0.56, y: 0.572, z: 15.41}
      rotations: [102.05]
      colors:
      - !RGB {r: 146, g: 146, b: 146}
  687: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.497, y: 0, z: 15.642}
      rotations: [45.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.382, y: 0, z: 19.489}
      sizes:
      - !Vector3 {x: 2.236, y: 2.236, z: 2.236}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.727, y: 0, z: 16.055}
      sizes:
      - !Vector3 {x: 0.216, y: 0.652, z: 25.794}
      rotations: [336.23]
      colors:
      - !RGB {r: 166, g: 137, b: 141}
  688: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.612, y: 0, z: 24.343}
      rotations: [289.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 5.318, y: 0, z: 24.625}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.12, y: 0, z: 22.324}
      sizes:
      - !Vector3 {x: 0.413, y: 5.975, z: 25.407}
      rotations: [337.57]
  689: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.667, y: 0, z: 18.518}
      rotations: [150.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.749, y: 0, z: 16.649}
      sizes:
      - !Vector3 {x: 1.755, y: 1.755, z: 1.755}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.249, y: 0, z: 16.936}
      sizes:
      - !Vector3 {x: 0.194, y: 2.881, z: 16.911}
      rotations: [251.07]
  690: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.264, y: 0, z: 23.62}
      rotations: [164.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.373, y: 0, z: 17.953}
      sizes:
      - !Vector3 {x: 0.805, y: 0.805, z: 0.805}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.291, y: 0, z: 14.569}
      sizes:
      - !Vector3 {x: 0.959, y: 1.247, z: 14.647}
      rotations: [312.43]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.839, y: 0, z: 13.329}
      sizes:
      - !Vector3 {x: 0.959, y: 1.247, z: 14.933}
      rotations: [215.21]
  691: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.282, y: 0, z: 12.655}
      rotations: [314.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.151, y: 0, z: 16.485}
      sizes:
      - !Vector3 {x: 0.906, y: 0.906, z: 0.906}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.725, y: 0, z: 22.587}
      sizes:
      - !Vector3 {x: 1.009, y: 1.556, z: 19.27}
      rotations: [204.13]
      colors:
      - !RGB {r: 98, g: 158, b: 32}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.81, y: 0, z: 12.476}
      sizes:
      - !Vector3 {x: 1.009, y: 1.556, z: 17.21}
      rotations: [263.31]
      colors:
      - !RGB {r: 98, g: 158, b: 32}
  692: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.501, y: 0, z: 13.784}
      rotations: [74.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.385, y: 0, z: 15.027}
      sizes:
      - !Vector3 {x: 1.867, y: 1.867, z: 1.867}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.879, y: 0, z: 23}
      sizes:
      - !Vector3 {x: 0.293, y: 0.663, z: 18.173}
      rotations: [211.68]
      colors:
      - !RGB {r: 36, g: 153, b: 201}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.934, y: 0, z: 9.38}
      sizes:
      - !Vector3 {x: 0.293, y: 0.663, z: 14.892}
      rotations: [139.75]
      colors:
      - !RGB {r: 36, g: 153, b: 201}
  693: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.123, y: 0, z: 26.26}
      rotations: [341.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.054, y: 0, z: 33.232}
      sizes:
      - !Vector3 {x: 2.441, y: 2.441, z: 2.441}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.847, y: 0, z: 20.89}
      sizes:
      - !Vector3 {x: 0.204, y: 0.718, z: 20.74}
      rotations: [45.83]
      colors:
      - !RGB {r: 72, g: 72, b: 72}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.964, y: 0, z: 26.244}
      sizes:
      - !Vector3 {x: 0.204, y: 0.718, z: 19.486}
      rotations: [101.3]
      colors:
      - !RGB {r: 72, g: 72, b: 72}
  694: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.486, y: 0, z: 6.91}
      rotations: [51.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.677, y: 0, z: 9.776}
      sizes:
      - !Vector3 {x: 2.154, y: 2.154, z: 2.154}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.126, y: 0, z: 14.973}
      sizes:
      - !Vector3 {x: 0.997, y: 0.725, z: 17.205}
      rotations: [204.13]
      colors:
      - !RGB {r: 154, g: 154, b: 154}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.441, y: 0, z: 7.278}
      sizes:
      - !Vector3 {x: 0.997, y: 0.725, z: 18.717}
      rotations: [84.65]
      colors:
      - !RGB {r: 154, g: 154, b: 154}
  695: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 38.767, y: 0, z: 12.101}
      rotations: [316.58]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.76, y: 0, z: 14.963}
      sizes:
      - !Vector3 {x: 1.246, y: 1.246, z: 1.246}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.832, y: 0, z: 8.123}
      sizes:
      - !Vector3 {x: 2.358, y: 0, z: 23.676}
      rotations: [66.91]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 34.195, y: 0, z: 22.954}
      sizes:
      - !Vector3 {x: 2.358, y: 0, z: 20.996}
      rotations: [346.07]
  696: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.079, y: 0, z: 31.197}
      rotations: [352.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.632, y: 0, z: 36.27}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 36.399, y: 0, z: 22.899}
      sizes:
      - !Vector3 {x: 0.94, y: 2.709, z: 20.402}
      rotations: [6.2]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.421, y: 0, z: 31.652}
      sizes:
      - !Vector3 {x: 0.94, y: 2.709, z: 19.385}
      rotations: [258.6]
  697: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.398, y: 0, z: 21.144}
      rotations: [110.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.74, y: 0, z: 19.263}
      sizes:
      - !Vector3 {x: 1.002, y: 1.002, z: 1.002}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.077, y: 0, z: 12.786}
      sizes:
      - !Vector3 {x: 1.049, y: 6.525, z: 22.027}
      rotations: [43.64]
      colors:
      - !RGB {r: 52, g: 101, b: 100}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.169, y: 0, z: 25.192}
      sizes:
      - !Vector3 {x: 1.049, y: 6.525, z: 21.782}
      rotations: [289.06]
      colors:
      - !RGB {r: 52, g: 101, b: 100}
  698: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.833, y: 0, z: 23.151}
      rotations: [332.6]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.822, y: 0, z: 26.892}
      sizes:
      - !Vector3 {x: 1.727, y: 1.727, z: 1.727}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.665, y: 0, z: 30.165}
      sizes:
      - !Vector3 {x: 0.693, y: 0.59, z: 15.264}
      rotations: [145.62]
      colors:
      - !RGB {r: 120, g: 120, b: 120}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.027, y: 0, z: 17.673}
      sizes:
      - !Vector3 {x: 0.693, y: 0.59, z: 13.979}
      rotations: [214.38]
      colors:
      - !RGB {r: 120, g: 120, b: 120}
  699: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.859, y: 0, z: 19.922}
      rotations: [142.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.117, y: 0, z: 17.533}
      sizes:
      - !Vector3 {x: 1.561, y: 1.561, z: 1.561}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.891, y: 0, z: 25.259}
      sizes:
      - !Vector3 {x: 0.183, y: 0.687, z: 23.143}
      rotations: [233.78]
      colors:
      - !RGB {r: 189, g: 195, b: 59}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.687, y: 0, z: 13.028}
      sizes:
      - !Vector3 {x: 0.183, y: 0.687, z: 17.679}
      rotations: [126.22]
      colors:
      - !RGB {r: 189, g: 195, b: 59}
