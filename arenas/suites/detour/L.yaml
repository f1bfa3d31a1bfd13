!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.144, y: 0, z: 17.71}
      rotations: [345.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.497, y: 0, z: 31.485}
      sizes:
      - !Vector3 {x: 2.104, y: 2.104, z: 2.104}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.626, y: 0, z: 23.08}
      sizes:
      - !Vector3 {x: 1.143, y: 0.599, z: 12.064}
      rotations: [77.16]
      colors:
      - !RGB {r: 26, g: 0, b: 179}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.982, y: 0, z: 20.611}
      sizes:
      - !Vector3 {x: 1.143, y: 0.599, z: 6.901}
      rotations: [167.16]
      colors:
      - !RGB {r: 26, g: 0, b: 179}
  1: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.623, y: 0, z: 21.853}
      rotations: [52.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.988, y: 0, z: 31.846}
      sizes:
      - !Vector3 {x: 0.811, y: 0.811, z: 0.811}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.128, y: 0, z: 27.351}
      sizes:
      - !Vector3 {x: 0.838, y: 1.694, z: 19.55}
      rotations: [268.29]
      colors:
      - !RGB {r: 168, g: 168, b: 168}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.206, y: 0, z: 17.44}
      sizes:
      - !Vector3 {x: 0.838, y: 1.694, z: 18.341}
      rotations: [178.29]
      colors:
      - !RGB {r: 168, g: 168, b: 168}
  2: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.922, y: 0, z: 28.57}
      rotations: [164.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.256, y: 0, z: 16.494}
      sizes:
      - !Vector3 {x: 1.692, y: 1.692, z: 1.692}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.445, y: 0, z: 26.23}
      sizes:
      - !Vector3 {x: 0.428, y: 5.545, z: 16.641}
      rotations: [212.15]
      colors:
      - !RGB {r: 180, g: 180, b: 180}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.246, y: 0, z: 23.164}
      sizes:
      - !Vector3 {x: 0.428, y: 5.545, z: 15.233}
      rotations: [302.15]
      colors:
      - !RGB {r: 180, g: 180, b: 180}
  3: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.203, y: 0, z: 25.588}
      rotations: [92.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.591, y: 0, z: 28.932}
      sizes:
      - !Vector3 {x: 0.834, y: 0.834, z: 0.834}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.163, y: 0, z: 25.527}
      sizes:
      - !Vector3 {x: 0.609, y: 1.788, z: 17.933}
      rotations: [0]
      colors:
      - !RGB {r: 151, g: 161, b: 179}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.99, y: 0, z: 34.818}
      sizes:
      - !Vector3 {x: 0.609, y: 1.788, z: 13.696}
      rotations: [270]
      colors:
      - !RGB {r: 151, g: 161, b: 179}
  4: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.039, y: 0, z: 26.465}
      rotations: [314.89]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.292, y: 0, z: 21.912}
      sizes:
      - !Vector3 {x: 1.178, y: 1.178, z: 1.178}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.44, y: 0, z: 27.667}
      sizes:
      - !Vector3 {x: 0.12, y: 5.194, z: 9.837}
      rotations: [157.26]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.57, y: 0, z: 24.397}
      sizes:
      - !Vector3 {x: 0.12, y: 5.194, z: 6.776}
      rotations: [67.26]
  5: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.976, y: 0.204, z: 18.234}
      rotations: [157.22]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.511, y: 0, z: 22.618}
      sizes:
      - !Vector3 {x: 1.957, y: 1.957, z: 1.957}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.201, y: 0, z: 26.259}
      sizes:
      - !Vector3 {x: 0.645, y: 3.199, z: 20.371}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.281, y: 0, z: 15.731}
      sizes:
      - !Vector3 {x: 0.645, y: 3.199, z: 9.475}
      rotations: [90]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.84, y: 0, z: 18.172}
      sizes:
      - !Vector3 {x: 1.403, y: 0.204, z: 1.822}
      rotations: [65.31]
      colors:
      - !RGB {r: 97, g: 11, b: 175}
  6: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.875, y: 0, z: 28.308}
      rotations: [45.55]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.185, y: 0, z: 32.36}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.236, y: 0, z: 24.457}
      sizes:
      - !Vector3 {x: 1.498, y: 0, z: 23.634}
      rotations: [323.64]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.371, y: 0, z: 29.659}
      sizes:
      - !Vector3 {x: 1.498, y: 0, z: 14.551}
      rotations: [233.64]
  7: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.72, y: 0, z: 18.461}
      rotations: [243.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.883, y: 0, z: 10.786}
      sizes:
      - !Vector3 {x: 1.268, y: 1.268, z: 1.268}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.61, y: 0, z: 17.497}
      sizes:
      - !Vector3 {x: 1.176, y: 0, z: 17.216}
      rotations: [131.04]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.567, y: 0, z: 19.271}
      sizes:
      - !Vector3 {x: 1.176, y: 0, z: 19.692}
      rotations: [41.04]
  8: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.521, y: 0, z: 20.05}
      rotations: [269.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.157, y: 0, z: 29.483}
      sizes:
      - !Vector3 {x: 0.833, y: 0.833, z: 0.833}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.186, y: 0, z: 23.23}
      sizes:
      - !Vector3 {x: 1.19, y: 1.005, z: 16.631}
      rotations: [113.92]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.497, y: 0, z: 15.435}
      sizes:
      - !Vector3 {x: 1.19, y: 1.005, z: 7.902}
      rotations: [203.92]
  9: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.794, y: 0, z: 11.935}
      rotations: [51.94]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.032, y: 0, z: 23.608}
      sizes:
      - !Vector3 {x: 2.047, y: 2.047, z: 2.047}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.66, y: 0, z: 19.493}
      sizes:
      - !Vector3 {x: 0.371, y: 0.627, z: 19.932}
      rotations: [125.39]
      colors:
      - !RGB {r: 113, g: 158, b: 167}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.19, y: 0, z: 18.16}
      sizes:
      - !Vector3 {x: 0.371, y: 0.627, z: 10.772}
      rotations: [35.39]
      colors:
      - !RGB {r: 113, g: 158, b: 167}
  10: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.193, y: 0, z: 27.862}
      rotations: [139.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.875, y: 0, z: 20.038}
      sizes:
      - !Vector3 {x: 0.852, y: 0.852, z: 0.852}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.436, y: 0, z: 23.495}
      sizes:
      - !Vector3 {x: 0.711, y: 2.123, z: 17.94}
      rotations: [91.36]
      colors:
      - !RGB {r: 135, g: 238, b: 128}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.903, y: 0, z: 28.522}
      sizes:
      - !Vector3 {x: 0.711, y: 2.123, z: 9.749}
      rotations: [1.36]
      colors:
      - !RGB {r: 135, g: 238, b: 128}
  11: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.929, y: 1.265, z: 18.294}
      rotations: [171.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.579, y: 0, z: 21.302}
      sizes:
      - !Vector3 {x: 2.025, y: 2.025, z: 2.025}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.975, y: 0, z: 20.978}
      sizes:
      - !Vector3 {x: 1.042, y: 0, z: 11.398}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.297, y: 0, z: 26.677}
      sizes:
      - !Vector3 {x: 1.042, y: 0, z: 9.358}
      rotations: [270]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.882, y: 0, z: 18.993}
      sizes:
      - !Vector3 {x: 1.72, y: 1.265, z: 3.216}
      rotations: [356.16]
      colors:
      - !RGB {r: 112, g: 70, b: 91}
  12: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.532, y: 0, z: 20.478}
      rotations: [122.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.458, y: 0, z: 14.227}
      sizes:
      - !Vector3 {x: 0.808, y: 0.808, z: 0.808}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.086, y: 0, z: 22.062}
      sizes:
      - !Vector3 {x: 0.439, y: 7.784, z: 15.639}
      rotations: [215.67]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.164, y: 0, z: 11.369}
      sizes:
      - !Vector3 {x: 0.439, y: 7.784, z: 13.741}
      rotations: [125.67]
  13: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.577, y: 0, z: 13.946}
      rotations: [316.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.673, y: 0, z: 19.52}
      sizes:
      - !Vector3 {x: 0.991, y: 0.991, z: 0.991}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.903, y: 0, z: 15.265}
      sizes:
      - !Vector3 {x: 0.606, y: 3.883, z: 16.719}
      rotations: [48.59]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.34, y: 0, z: 25.627}
      sizes:
      - !Vector3 {x: 0.606, y: 3.883, z: 11.673}
      rotations: [318.59]
  14: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.085, y: 0, z: 18.897}
      rotations: [194.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.672, y: 0, z: 9.88}
      sizes:
      - !Vector3 {x: 1.376, y: 1.376, z: 1.376}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.9, y: 0, z: 13.444}
      sizes:
      - !Vector3 {x: 0.418, y: 1.876, z: 9.7}
      rotations: [246.36]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.685, y: 0, z: 8.122}
      sizes:
      - !Vector3 {x: 0.418, y: 1.876, z: 6.714}
      rotations: [156.36]
  15: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.906, y: 0, z: 14.497}
      rotations: [114.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.305, y: 0, z: 10.554}
      sizes:
      - !Vector3 {x: 2.159, y: 2.159, z: 2.159}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.488, y: 0, z: 12.837}
      sizes:
      - !Vector3 {x: 0.609, y: 5.596, z: 16.844}
      rotations: [165.62]
      colors:
      - !RGB {r: 209, g: 124, b: 243}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.071, y: 0, z: 6.52}
      sizes:
      - !Vector3 {x: 0.609, y: 5.596, z: 16.718}
      rotations: [75.62]
      colors:
      - !RGB {r: 209, g: 124, b: 243}
  16: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.782, y: 0, z: 26.761}
      rotations: [169.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.001, y: 0, z: 13.3}
      sizes:
      - !Vector3 {x: 0.911, y: 0.911, z: 0.911}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.315, y: 0, z: 19.632}
      sizes:
      - !Vector3 {x: 1.195, y: 2.209, z: 15.318}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.039, y: 0, z: 26.1}
      sizes:
      - !Vector3 {x: 1.195, y: 2.209, z: 11.701}
      rotations: [0]
  17: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.931, y: 0, z: 20.082}
      rotations: [29.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.002, y: 0, z: 33.579}
      sizes:
      - !Vector3 {x: 1.023, y: 1.023, z: 1.023}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.322, y: 0, z: 25.547}
      sizes:
      - !Vector3 {x: 0.955, y: 2.293, z: 19.904}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.772, y: 0, z: 16.339}
      sizes:
      - !Vector3 {x: 0.955, y: 2.293, z: 17.42}
      rotations: [180]
  18: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.14, y: 0, z: 27.351}
      rotations: [118.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.569, y: 0, z: 20.187}
      sizes:
      - !Vector3 {x: 2.379, y: 2.379, z: 2.379}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.488, y: 0, z: 21.3}
      sizes:
      - !Vector3 {x: 0.439, y: 0.623, z: 15.286}
      rotations: [53.1]
      colors:
      - !RGB {r: 145, g: 203, b: 128}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.257, y: 0, z: 30.739}
      sizes:
      - !Vector3 {x: 0.439, y: 0.623, z: 11.291}
      rotations: [323.1]
      colors:
      - !RGB {r: 145, g: 203, b: 128}
  19: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.419, y: 0.774, z: 24.49}
      rotations: [227.93]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.068, y: 0, z: 17.29}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.797, y: 0, z: 18.769}
      sizes:
      - !Vector3 {x: 1.348, y: 0, z: 9.301}
      rotations: [355.11]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.117, y: 0, z: 23.121}
      sizes:
      - !Vector3 {x: 1.348, y: 0, z: 6.59}
      rotations: [265.11]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.342, y: 0, z: 23.923}
      sizes:
      - !Vector3 {x: 1.666, y: 0.774, z: 5.796}
      rotations: [187.73]
      colors:
      - !RGB {r: 124, g: 102, b: 254}
  20: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.659, y: 0, z: 14.229}
      rotations: [348.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.871, y: 0, z: 26.344}
      sizes:
      - !Vector3 {x: 1.385, y: 1.385, z: 1.385}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.416, y: 0, z: 21.56}
      sizes:
      - !Vector3 {x: 0.104, y: 2.507, z: 13.064}
      rotations: [304.18]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.758, y: 0, z: 29.401}
      sizes:
      - !Vector3 {x: 0.104, y: 2.507, z: 9.844}
      rotations: [34.18]
  21: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.831, y: 0, z: 8.69}
      rotations: [65.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.373, y: 0, z: 10.749}
      sizes:
      - !Vector3 {x: 1.571, y: 1.571, z: 1.571}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.949, y: 0, z: 9.891}
      sizes:
      - !Vector3 {x: 0.252, y: 4.577, z: 13.017}
      rotations: [303.1]
      colors:
      - !RGB {r: 168, g: 189, b: 227}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.991, y: 0, z: 17.538}
      sizes:
      - !Vector3 {x: 0.252, y: 4.577, z: 9.289}
      rotations: [33.1]
      colors:
      - !RGB {r: 168, g: 189, b: 227}
  22: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.262, y: 0, z: 23.285}
      rotations: [187.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.229, y: 0, z: 14.19}
      sizes:
      - !Vector3 {x: 1.797, y: 1.797, z: 1.797}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.001, y: 0, z: 21.982}
      sizes:
      - !Vector3 {x: 0.354, y: 1.758, z: 17.758}
      rotations: [111.85]
      colors:
      - !RGB {r: 57, g: 57, b: 57}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.662, y: 0, z: 24.181}
      sizes:
      - !Vector3 {x: 0.354, y: 1.758, z: 11.624}
      rotations: [21.85]
      colors:
      - !RGB {r: 57, g: 57, b: 57}
  23: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.835, y: 0, z: 23.251}
      rotations: [70.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.92, y: 0, z: 29.036}
      sizes:
      - !Vector3 {x: 1.044, y: 1.044, z: 1.044}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.869, y: 0, z: 25.381}
      sizes:
      - !Vector3 {x: 0.553, y: 3.707, z: 17.791}
      rotations: [353.37]
      colors:
      - !RGB {r: 179, g: 190, b: 93}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.61, y: 0, z: 33.906}
      sizes:
      - !Vector3 {x: 0.553, y: 3.707, z: 9.871}
      rotations: [263.37]
      colors:
      - !RGB {r: 179, g: 190, b: 93}
  24: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.591, y: 0, z: 2.391}
      rotations: [7.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.75, y: 0, z: 11.591}
      sizes:
      - !Vector3 {x: 2.146, y: 2.146, z: 2.146}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.045, y: 0, z: 8.792}
      sizes:
      - !Vector3 {x: 0.106, y: 0.677, z: 11.103}
      rotations: [277.36]
      colors:
      - !RGB {r: 58, g: 10, b: 163}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.022, y: 0, z: 6.071}
      sizes:
      - !Vector3 {x: 0.106, y: 0.677, z: 6.793}
      rotations: [187.36]
      colors:
      - !RGB {r: 58, g: 10, b: 163}
  25: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.093, y: 0, z: 15.947}
      rotations: [129.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.49, y: 0, z: 20.361}
      sizes:
      - !Vector3 {x: 1.622, y: 1.622, z: 1.622}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.912, y: 0, z: 18.019}
      sizes:
      - !Vector3 {x: 0.804, y: 3.495, z: 14.514}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.29, y: 0, z: 25.698}
      sizes:
      - !Vector3 {x: 0.804, y: 3.495, z: 15.912}
      rotations: [90]
  26: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.356, y: 0, z: 18.058}
      rotations: [47.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.699, y: 0, z: 26.881}
      sizes:
      - !Vector3 {x: 1.04, y: 1.04, z: 1.04}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.568, y: 0, z: 20.96}
      sizes:
      - !Vector3 {x: 0.25, y: 5.709, z: 15.482}
      rotations: [95.13]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.782, y: 0, z: 13.123}
      sizes:
      - !Vector3 {x: 0.25, y: 5.709, z: 14.031}
      rotations: [185.13]
  27: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.472, y: 0, z: 17.593}
      rotations: [228.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.746, y: 0, z: 8.767}
      sizes:
      - !Vector3 {x: 1.504, y: 1.504, z: 1.504}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.869, y: 0, z: 10.511}
      sizes:
      - !Vector3 {x: 0.132, y: 1.034, z: 13.454}
      rotations: [283.35]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.876, y: 0, z: 18.976}
      sizes:
      - !Vector3 {x: 0.132, y: 1.034, z: 13.996}
      rotations: [13.35]
  28: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.489, y: 0, z: 28.024}
      rotations: [83.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.881, y: 0, z: 26.522}
      sizes:
      - !Vector3 {x: 1.728, y: 1.728, z: 1.728}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.684, y: 0, z: 24.996}
      sizes:
      - !Vector3 {x: 0.689, y: 3.962, z: 11.811}
      rotations: [0]
      colors:
      - !RGB {r: 211, g: 38, b: 94}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.081, y: 0, z: 31.266}
      sizes:
      - !Vector3 {x: 0.689, y: 3.962, z: 8.478}
      rotations: [270]
      colors:
      - !RGB {r: 211, g: 38, b: 94}
  29: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.538, y: 0, z: 16.281}
      rotations: [82.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.791, y: 0, z: 17.713}
      sizes:
      - !Vector3 {x: 1.455, y: 1.455, z: 1.455}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.957, y: 0, z: 15.638}
      sizes:
      - !Vector3 {x: 0.942, y: 2.017, z: 11.488}
      rotations: [7.89]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.962, y: 0, z: 22.487}
      sizes:
      - !Vector3 {x: 0.942, y: 2.017, z: 8.813}
      rotations: [277.89]
  30: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.196, y: 0, z: 8.775}
      rotations: [353.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.3, y: 0, z: 18.926}
      sizes:
      - !Vector3 {x: 2.068, y: 2.068, z: 2.068}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.379, y: 0, z: 14.312}
      sizes:
      - !Vector3 {x: 0.697, y: 0.636, z: 21.752}
      rotations: [270]
      colors:
      - !RGB {r: 217, g: 177, b: 12}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.134, y: 0, z: 19.115}
      sizes:
      - !Vector3 {x: 0.697, y: 0.636, z: 8.868}
      rotations: [0]
      colors:
      - !RGB {r: 217, g: 177, b: 12}
  31: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.592, y: 0, z: 28.489}
      rotations: [249.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 2.844, y: 0, z: 26.017}
      sizes:
      - !Vector3 {x: 0.829, y: 0.829, z: 0.829}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.674, y: 0, z: 26.391}
      sizes:
      - !Vector3 {x: 1.089, y: 2.915, z: 16.099}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.128, y: 0, z: 35.005}
      sizes:
      - !Vector3 {x: 1.089, y: 2.915, z: 11.778}
      rotations: [90]
  32: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.401, y: 0, z: 23.495}
      rotations: [119.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.106, y: 0, z: 19.279}
      sizes:
      - !Vector3 {x: 0.805, y: 0.805, z: 0.805}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.616, y: 0, z: 20.458}
      sizes:
      - !Vector3 {x: 0.991, y: 6.318, z: 9.546}
      rotations: [0]
      colors:
      - !RGB {r: 11, g: 254, b: 45}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.598, y: 0, z: 25.747}
      sizes:
      - !Vector3 {x: 0.991, y: 6.318, z: 7.005}
      rotations: [270]
      colors:
      - !RGB {r: 11, g: 254, b: 45}
  33: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.053, y: 0, z: 18.644}
      rotations: [244.12]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.027, y: 0, z: 13.747}
      sizes:
      - !Vector3 {x: 1.873, y: 1.873, z: 1.873}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.331, y: 0, z: 17.046}
      sizes:
      - !Vector3 {x: 0.323, y: 0.711, z: 12.29}
      rotations: [281.23]
      colors:
      - !RGB {r: 207, g: 11, b: 174}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.111, y: 0, z: 23.239}
      sizes:
      - !Vector3 {x: 0.323, y: 0.711, z: 9.752}
      rotations: [11.23]
      colors:
      - !RGB {r: 207, g: 11, b: 174}
  34: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.955, y: 0.937, z: 13.44}
      rotations: [31.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.701, y: 0, z: 25.252}
      sizes:
      - !Vector3 {x: 0.888, y: 0.888, z: 0.888}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.402, y: 0, z: 22.622}
      sizes:
      - !Vector3 {x: 0.54, y: 1.501, z: 15.649}
      rotations: [108.84]
      colors:
      - !RGB {r: 162, g: 81, b: 7}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.756, y: 0, z: 24.908}
      sizes:
      - !Vector3 {x: 0.54, y: 1.501, z: 9.787}
      rotations: [18.84]
      colors:
      - !RGB {r: 162, g: 81, b: 7}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.991, y: 0, z: 13.665}
      sizes:
      - !Vector3 {x: 3.65, y: 0.937, z: 3.547}
      rotations: [283.09]
      colors:
      - !RGB {r: 57, g: 172, b: 222}
  35: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.691, y: 0, z: 21.525}
      rotations: [201.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.027, y: 0, z: 11.022}
      sizes:
      - !Vector3 {x: 1.035, y: 1.035, z: 1.035}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.621, y: 0, z: 18.532}
      sizes:
      - !Vector3 {x: 2.43, y: 0, z: 13.425}
      rotations: [290.44]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 15.674, y: 0, z: 24.478}
      sizes:
      - !Vector3 {x: 2.43, y: 0, z: 7.688}
      rotations: [20.44]
  36: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.267, y: 0, z: 22.277}
      rotations: [299.45]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.365, y: 0, z: 23.017}
      sizes:
      - !Vector3 {x: 0.819, y: 0.819, z: 0.819}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.867, y: 0, z: 22.21}
      sizes:
      - !Vector3 {x: 1.088, y: 1.671, z: 13.367}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.197, y: 0, z: 14.963}
      sizes:
      - !Vector3 {x: 1.088, y: 1.671, z: 9.532}
      rotations: [90]
  37: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.263, y: 0, z: 30.143}
      rotations: [112.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.467, y: 0, z: 17.761}
      sizes:
      - !Vector3 {x: 2.224, y: 2.224, z: 2.224}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.856, y: 0, z: 23.316}
      sizes:
      - !Vector3 {x: 0.236, y: 0.713, z: 14.952}
      rotations: [270]
      colors:
      - !RGB {r: 181, g: 181, b: 181}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.241, y: 0, z: 15.895}
      sizes:
      - !Vector3 {x: 0.236, y: 0.713, z: 14.566}
      rotations: [180]
      colors:
      - !RGB {r: 181, g: 181, b: 181}
  38: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.065, y: 0, z: 13.822}
      rotations: [103.14]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.024, y: 0, z: 11.66}
      sizes:
      - !Vector3 {x: 0.876, y: 0.876, z: 0.876}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.718, y: 0, z: 15.393}
      sizes:
      - !Vector3 {x: 0.706, y: 5.232, z: 11.857}
      rotations: [212.12]
      colors:
      - !RGB {r: 93, g: 93, b: 93}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.517, y: 0, z: 11.846}
      sizes:
      - !Vector3 {x: 0.706, y: 5.232, z: 5.986}
      rotations: [302.12]
      colors:
      - !RGB {r: 93, g: 93, b: 93}
  39: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.201, y: 0, z: 12.961}
      rotations: [108.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.505, y: 0, z: 26.416}
      sizes:
      - !Vector3 {x: 1.676, y: 1.676, z: 1.676}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.029, y: 0, z: 21.527}
      sizes:
      - !Vector3 {x: 0.767, y: 0.724, z: 19.434}
      rotations: [126.34]
      colors:
      - !RGB {r: 83, g: 83, b: 83}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.049, y: 0, z: 20.788}
      sizes:
      - !Vector3 {x: 0.767, y: 0.724, z: 12.248}
      rotations: [36.34]
      colors:
      - !RGB {r: 83, g: 83, b: 83}
