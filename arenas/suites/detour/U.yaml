!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.062, y: 0, z: 16.967}
      rotations: [136.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.668, y: 0, z: 10.035}
      sizes:
      - !Vector3 {x: 1.988, y: 1.988, z: 1.988}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.815, y: 0, z: 6.128}
      sizes:
      - !Vector3 {x: 0.977, y: 0.699, z: 14.633}
      rotations: [286.4]
      colors:
      - !RGB {r: 198, g: 198, b: 198}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.476, y: 0, z: 12.305}
      sizes:
      - !Vector3 {x: 0.977, y: 0.699, z: 7.255}
      rotations: [16.4]
      colors:
      - !RGB {r: 198, g: 198, b: 198}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.571, y: 0, z: 13.939}
      sizes:
      - !Vector3 {x: 0.977, y: 0.699, z: 15.509}
      rotations: [106.4]
      colors:
      - !RGB {r: 198, g: 198, b: 198}
  1: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.712, y: 0, z: 30.104}
      rotations: [240.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.918, y: 0, z: 27.668}
      sizes:
      - !Vector3 {x: 2.187, y: 2.187, z: 2.187}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.354, y: 0, z: 23.441}
      sizes:
      - !Vector3 {x: 0.635, y: 4.142, z: 12.358}
      rotations: [90]
      colors:
      - !RGB {r: 66, g: 211, b: 192}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.871, y: 0, z: 28.497}
      sizes:
      - !Vector3 {x: 0.635, y: 4.142, z: 9.437}
      rotations: [0]
      colors:
      - !RGB {r: 66, g: 211, b: 192}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.12, y: 0, z: 33.553}
      sizes:
      - !Vector3 {x: 0.635, y: 4.142, z: 10.825}
      rotations: [270]
      colors:
      - !RGB {r: 66, g: 211, b: 192}
  2: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.692, y: 0, z: 16.719}
      rotations: [342.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.654, y: 0, z: 25.349}
      sizes:
      - !Vector3 {x: 0.811, y: 0.811, z: 0.811}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.092, y: 0, z: 12.15}
      sizes:
      - !Vector3 {x: 0.962, y: 1.391, z: 9.168}
      rotations: [350.99]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.651, y: 0, z: 18.021}
      sizes:
      - !Vector3 {x: 0.962, y: 1.391, z: 9.842}
      rotations: [80.99]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.699, y: 0, z: 14.501}
      sizes:
      - !Vector3 {x: 0.962, y: 1.391, z: 7.847}
      rotations: [170.99]
  3: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.687, y: 0, z: 28.669}
      rotations: [169.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.23, y: 0, z: 19.937}
      sizes:
      - !Vector3 {x: 1.18, y: 1.18, z: 1.18}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.208, y: 0, z: 16.932}
      sizes:
      - !Vector3 {x: 0.656, y: 2.021, z: 8.263}
      rotations: [318.86]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.278, y: 0, z: 22.941}
      sizes:
      - !Vector3 {x: 0.656, y: 2.021, z: 7.315}
      rotations: [48.86]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.677, y: 0, z: 21.704}
      sizes:
      - !Vector3 {x: 0.656, y: 2.021, z: 9.586}
      rotations: [138.86]
  4: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.652, y: 0, z: 26.938}
      rotations: [214.1]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.329, y: 0, z: 24.186}
      sizes:
      - !Vector3 {x: 1.029, y: 1.029, z: 1.029}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.677, y: 0, z: 32.341}
      sizes:
      - !Vector3 {x: 0.223, y: 3.719, z: 10.288}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.952, y: 0, z: 25.548}
      sizes:
      - !Vector3 {x: 0.223, y: 3.719, z: 13.325}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.545, y: 0, z: 18.754}
      sizes:
      - !Vector3 {x: 0.223, y: 3.719, z: 12.551}
      rotations: [270]
  5: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.214, y: 0, z: 10.744}
      rotations: [166.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.333, y: 0, z: 8.849}
      sizes:
      - !Vector3 {x: 0.95, y: 0.95, z: 0.95}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 8.613, y: 0, z: 8.176}
      sizes:
      - !Vector3 {x: 1.717, y: 0, z: 8.93}
      rotations: [181.85]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.855, y: 0, z: 3.539}
      sizes:
      - !Vector3 {x: 1.717, y: 0, z: 10.779}
      rotations: [91.85]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.386, y: 0, z: 7.834}
      sizes:
      - !Vector3 {x: 1.717, y: 0, z: 8.944}
      rotations: [1.85]
  6: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.887, y: 0, z: 26.851}
      rotations: [211.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.81, y: 0, z: 15.405}
      sizes:
      - !Vector3 {x: 1.068, y: 1.068, z: 1.068}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.582, y: 0, z: 24.879}
      sizes:
      - !Vector3 {x: 0.783, y: 1.536, z: 13.512}
      rotations: [208.47]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.851, y: 0, z: 19.833}
      sizes:
      - !Vector3 {x: 0.783, y: 1.536, z: 4.442}
      rotations: [298.47]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.688, y: 0, z: 26.899}
      sizes:
      - !Vector3 {x: 0.783, y: 1.536, z: 12.399}
      rotations: [28.47]
  7: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.424, y: 0, z: 23.648}
      rotations: [71.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.948, y: 0, z: 25.298}
      sizes:
      - !Vector3 {x: 1.421, y: 1.421, z: 1.421}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 15.621, y: 0, z: 25.56}
      sizes:
      - !Vector3 {x: 1.934, y: 0, z: 10.592}
      rotations: [178.12]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.861, y: 0, z: 20.434}
      sizes:
      - !Vector3 {x: 1.934, y: 0, z: 10.136}
      rotations: [88.12]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.776, y: 0, z: 25.156}
      sizes:
      - !Vector3 {x: 1.934, y: 0, z: 9.116}
      rotations: [358.12]
  8: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.378, y: 0, z: 11.133}
      rotations: [306.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.675, y: 0, z: 15.092}
      sizes:
      - !Vector3 {x: 2.336, y: 2.336, z: 2.336}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.368, y: 0, z: 2.819}
      sizes:
      - !Vector3 {x: 0.119, y: 0.625, z: 13.991}
      rotations: [270]
      colors:
      - !RGB {r: 152, g: 152, b: 152}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.293, y: 0, z: 11.637}
      sizes:
      - !Vector3 {x: 0.119, y: 0.625, z: 17.478}
      rotations: [0]
      colors:
      - !RGB {r: 152, g: 152, b: 152}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.328, y: 0, z: 20.456}
      sizes:
      - !Vector3 {x: 0.119, y: 0.625, z: 11.912}
      rotations: [90]
      colors:
      - !RGB {r: 152, g: 152, b: 152}
  9: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.9, y: 0.219, z: 30.102}
      rotations: [291.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.007, y: 0, z: 13.532}
      sizes:
      - !Vector3 {x: 1.681, y: 1.681, z: 1.681}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 36.252, y: 0, z: 14.285}
      sizes:
      - !Vector3 {x: 0.676, y: 0.617, z: 14.388}
      rotations: [0]
      colors:
      - !RGB {r: 131, g: 131, b: 131}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.227, y: 0, z: 21.837}
      sizes:
      - !Vector3 {x: 0.676, y: 0.617, z: 15.335}
      rotations: [270]
      colors:
      - !RGB {r: 131, g: 131, b: 131}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.201, y: 0, z: 13.96}
      sizes:
      - !Vector3 {x: 0.676, y: 0.617, z: 15.037}
      rotations: [180]
      colors:
      - !RGB {r: 131, g: 131, b: 131}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.202, y: 0, z: 31.506}
      sizes:
      - !Vector3 {x: 2.356, y: 0.219, z: 6.939}
      rotations: [58.62]
      colors:
      - !RGB {r: 166, g: 166, b: 166}
  10: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.413, y: 0.533, z: 26.958}
      rotations: [81.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.511, y: 0, z: 25.05}
      sizes:
      - !Vector3 {x: 2.139, y: 2.139, z: 2.139}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.322, y: 0, z: 32.057}
      sizes:
      - !Vector3 {x: 0.567, y: 6.034, z: 10.911}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.081, y: 0, z: 25.496}
      sizes:
      - !Vector3 {x: 0.567, y: 6.034, z: 12.515}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.546, y: 0, z: 18.935}
      sizes:
      - !Vector3 {x: 0.567, y: 6.034, z: 10.463}
      rotations: [270]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.113, y: 0, z: 26.879}
      sizes:
      - !Vector3 {x: 3.872, y: 0.533, z: 7.595}
      rotations: [96.36]
      colors:
      - !RGB {r: 37, g: 221, b: 10}
  11: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.298, y: 0.799, z: 15.247}
      rotations: [225.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.543, y: 0, z: 9.023}
      sizes:
      - !Vector3 {x: 1.171, y: 1.171, z: 1.171}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.045, y: 0, z: 20.496}
      sizes:
      - !Vector3 {x: 0.803, y: 1.158, z: 14.29}
      rotations: [71.93]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.736, y: 0, z: 15.186}
      sizes:
      - !Vector3 {x: 0.803, y: 1.158, z: 15.265}
      rotations: [161.93]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.576, y: 0, z: 5.357}
      sizes:
      - !Vector3 {x: 0.803, y: 1.158, z: 13.162}
      rotations: [251.93]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.622, y: 0, z: 15.406}
      sizes:
      - !Vector3 {x: 1.671, y: 0.799, z: 3.285}
      rotations: [243.99]
      colors:
      - !RGB {r: 32, g: 221, b: 250}
  12: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.712, y: 0, z: 14.896}
      rotations: [293.8]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.514, y: 0, z: 23.833}
      sizes:
      - !Vector3 {x: 2.339, y: 2.339, z: 2.339}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.712, y: 0, z: 25.733}
      sizes:
      - !Vector3 {x: 0.628, y: 0.673, z: 16.282}
      rotations: [261.88]
      colors:
      - !RGB {r: 196, g: 134, b: 77}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.604, y: 0, z: 15.549}
      sizes:
      - !Vector3 {x: 0.628, y: 0.673, z: 17.489}
      rotations: [171.88]
      colors:
      - !RGB {r: 196, g: 134, b: 77}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.402, y: 0, z: 7.491}
      sizes:
      - !Vector3 {x: 0.628, y: 0.673, z: 12.494}
      rotations: [81.88]
      colors:
      - !RGB {r: 196, g: 134, b: 77}
  13: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.441, y: 0, z: 8.677}
      rotations: [172.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.456, y: 0, z: 3.487}
      sizes:
      - !Vector3 {x: 1.879, y: 1.879, z: 1.879}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.228, y: 0, z: 7.844}
      sizes:
      - !Vector3 {x: 0.884, y: 0.693, z: 8.481}
      rotations: [137.61]
      colors:
      - !RGB {r: 229, g: 229, b: 229}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.91, y: 0, z: 6.663}
      sizes:
      - !Vector3 {x: 0.884, y: 0.693, z: 5.877}
      rotations: [47.61]
      colors:
      - !RGB {r: 229, g: 229, b: 229}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.845, y: 0, z: 11.777}
      sizes:
      - !Vector3 {x: 0.884, y: 0.693, z: 6.717}
      rotations: [317.61]
      colors:
      - !RGB {r: 229, g: 229, b: 229}
  14: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.439, y: 0, z: 14.587}
      rotations: [146.11]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.334, y: 0, z: 5.363}
      sizes:
      - !Vector3 {x: 1.706, y: 1.706, z: 1.706}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.464, y: 0, z: 18.076}
      sizes:
      - !Vector3 {x: 0.855, y: 0.562, z: 8.564}
      rotations: [191.96]
      colors:
      - !RGB {r: 158, g: 158, b: 158}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.485, y: 0, z: 12.601}
      sizes:
      - !Vector3 {x: 0.855, y: 0.562, z: 7.284}
      rotations: [101.96]
      colors:
      - !RGB {r: 158, g: 158, b: 158}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.324, y: 0, z: 15.709}
      sizes:
      - !Vector3 {x: 0.855, y: 0.562, z: 7.192}
      rotations: [11.96]
      colors:
      - !RGB {r: 158, g: 158, b: 158}
  15: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.443, y: 0, z: 27.952}
      rotations: [114.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.388, y: 0, z: 24.654}
      sizes:
      - !Vector3 {x: 1.653, y: 1.653, z: 1.653}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.46, y: 0, z: 24.548}
      sizes:
      - !Vector3 {x: 0.251, y: 1.94, z: 10.934}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.072, y: 0, z: 30.546}
      sizes:
      - !Vector3 {x: 0.251, y: 1.94, z: 11.706}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.934, y: 0, z: 36.545}
      sizes:
      - !Vector3 {x: 0.251, y: 1.94, z: 11.986}
      rotations: [270]
  16: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.906, y: 0, z: 12.678}
      rotations: [9.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.807, y: 0, z: 23.144}
      sizes:
      - !Vector3 {x: 1.666, y: 1.666, z: 1.666}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.231, y: 0, z: 7.118}
      sizes:
      - !Vector3 {x: 2.45, y: 0, z: 10.754}
      rotations: [36.71]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.843, y: 0, z: 16.352}
      sizes:
      - !Vector3 {x: 2.45, y: 0, z: 16.472}
      rotations: [306.71]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.852, y: 0, z: 16.732}
      sizes:
      - !Vector3 {x: 2.45, y: 0, z: 11.335}
      rotations: [216.71]
  17: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.122, y: 0, z: 19.789}
      rotations: [253.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.52, y: 0, z: 22.393}
      sizes:
      - !Vector3 {x: 1.723, y: 1.723, z: 1.723}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.285, y: 0, z: 19.792}
      sizes:
      - !Vector3 {x: 0.771, y: 1.625, z: 8.37}
      rotations: [111.29]
      colors:
      - !RGB {r: 81, g: 81, b: 81}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.771, y: 0, z: 23.794}
      sizes:
      - !Vector3 {x: 0.771, y: 1.625, z: 11.357}
      rotations: [21.29]
      colors:
      - !RGB {r: 81, g: 81, b: 81}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.378, y: 0, z: 31.256}
      sizes:
      - !Vector3 {x: 0.771, y: 1.625, z: 9.066}
      rotations: [291.29]
      colors:
      - !RGB {r: 81, g: 81, b: 81}
  18: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.802, y: 0.425, z: 30.384}
      rotations: [158.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.95, y: 0, z: 21.134}
      sizes:
      - !Vector3 {x: 1.016, y: 1.016, z: 1.016}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.402, y: 0, z: 18.388}
      sizes:
      - !Vector3 {x: 0.985, y: 1.376, z: 9.012}
      rotations: [315.87]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.578, y: 0, z: 24.579}
      sizes:
      - !Vector3 {x: 0.985, y: 1.376, z: 6.413}
      rotations: [45.87]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.402, y: 0, z: 23.916}
      sizes:
      - !Vector3 {x: 0.985, y: 1.376, z: 8.039}
      rotations: [135.87]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.422, y: 0, z: 29.168}
      sizes:
      - !Vector3 {x: 2.229, y: 0.425, z: 9.37}
      rotations: [48.63]
      colors:
      - !RGB {r: 152, g: 152, b: 152}
  19: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.03, y: 0, z: 32.022}
      rotations: [262.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.726, y: 0, z: 29.98}
      sizes:
      - !Vector3 {x: 2.027, y: 2.027, z: 2.027}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.315, y: 0, z: 24.82}
      sizes:
      - !Vector3 {x: 0.365, y: 0.646, z: 9.767}
      rotations: [270]
      colors:
      - !RGB {r: 123, g: 21, b: 98}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.229, y: 0, z: 30.326}
      sizes:
      - !Vector3 {x: 0.365, y: 0.646, z: 10.607}
      rotations: [0]
      colors:
      - !RGB {r: 123, g: 21, b: 98}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.023, y: 0, z: 35.832}
      sizes:
      - !Vector3 {x: 0.365, y: 0.646, z: 9.184}
      rotations: [90]
      colors:
      - !RGB {r: 123, g: 21, b: 98}
  20: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.292, y: 0, z: 13.031}
      rotations: [231.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.216, y: 0, z: 9.28}
      sizes:
      - !Vector3 {x: 2.111, y: 2.111, z: 2.111}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.964, y: 0, z: 15.302}
      sizes:
      - !Vector3 {x: 0.643, y: 6.35, z: 13.405}
      rotations: [87.63]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 33.189, y: 0, z: 11.081}
      sizes:
      - !Vector3 {x: 0.643, y: 6.35, z: 8.349}
      rotations: [177.63]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.773, y: 0, z: 6.295}
      sizes:
      - !Vector3 {x: 0.643, y: 6.35, z: 12.532}
      rotations: [267.63]
  21: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.631, y: 0.506, z: 24.653}
      rotations: [247.51]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.181, y: 0, z: 15.652}
      sizes:
      - !Vector3 {x: 1.247, y: 1.247, z: 1.247}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.105, y: 0, z: 19.532}
      sizes:
      - !Vector3 {x: 1.048, y: 0, z: 9.632}
      rotations: [112.45]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.882, y: 0, z: 13.639}
      sizes:
      - !Vector3 {x: 1.048, y: 0, z: 8.772}
      rotations: [202.45]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.631, y: 0, z: 11.063}
      sizes:
      - !Vector3 {x: 1.048, y: 0, z: 7.739}
      rotations: [292.45]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.97, y: 0, z: 24.561}
      sizes:
      - !Vector3 {x: 2.759, y: 0.506, z: 2.118}
      rotations: [105.22]
      colors:
      - !RGB {r: 255, g: 71, b: 211}
  22: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.791, y: 0, z: 15.43}
      rotations: [291.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.513, y: 0, z: 23.599}
      sizes:
      - !Vector3 {x: 1.259, y: 1.259, z: 1.259}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.542, y: 0, z: 23.202}
      sizes:
      - !Vector3 {x: 1.417, y: 0, z: 16.354}
      rotations: [310.63]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.645, y: 0, z: 21.894}
      sizes:
      - !Vector3 {x: 1.417, y: 0, z: 17.479}
      rotations: [220.63]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 13.987, y: 0, z: 10.087}
      sizes:
      - !Vector3 {x: 1.417, y: 0, z: 15.894}
      rotations: [130.63]
  23: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.887, y: 0, z: 15.608}
      rotations: [37.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.772, y: 0, z: 26.547}
      sizes:
      - !Vector3 {x: 0.862, y: 0.862, z: 0.862}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.447, y: 0, z: 10.76}
      sizes:
      - !Vector3 {x: 1.155, y: 2.063, z: 14.845}
      rotations: [58.57]
      colors:
      - !RGB {r: 64, g: 64, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.321, y: 0, z: 19.801}
      sizes:
      - !Vector3 {x: 1.155, y: 2.063, z: 10.195}
      rotations: [328.57]
      colors:
      - !RGB {r: 64, g: 64, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.572, y: 0, z: 21.129}
      sizes:
      - !Vector3 {x: 1.155, y: 2.063, z: 12.351}
      rotations: [238.57]
      colors:
      - !RGB {r: 64, g: 64, b: 64}
  24: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.996, y: 0, z: 21.949}
      rotations: [129.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.377, y: 0, z: 12.963}
      sizes:
      - !Vector3 {x: 1.997, y: 1.997, z: 1.997}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.436, y: 0, z: 23.184}
      sizes:
      - !Vector3 {x: 1.135, y: 5.64, z: 11.008}
      rotations: [159.47]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.175, y: 0, z: 15.832}
      sizes:
      - !Vector3 {x: 1.135, y: 5.64, z: 8.217}
      rotations: [249.47]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.94, y: 0, z: 19.091}
      sizes:
      - !Vector3 {x: 1.135, y: 5.64, z: 9.301}
      rotations: [339.47]
  25: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.821, y: 0, z: 22.332}
      rotations: [13.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.412, y: 0, z: 31.735}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.781, y: 0, z: 27.33}
      sizes:
      - !Vector3 {x: 1.069, y: 0, z: 8.148}
      rotations: [215.16]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 8.005, y: 0, z: 27.121}
      sizes:
      - !Vector3 {x: 1.069, y: 0, z: 10.837}
      rotations: [305.16]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 6.041, y: 0, z: 33.74}
      sizes:
      - !Vector3 {x: 1.069, y: 0, z: 8.56}
      rotations: [35.16]
  26: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.102, y: 0.392, z: 28.103}
      rotations: [28.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.982, y: 0, z: 38.157}
      sizes:
      - !Vector3 {x: 1.002, y: 1.002, z: 1.002}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.965, y: 0, z: 26.909}
      sizes:
      - !Vector3 {x: 0.934, y: 2.931, z: 12.777}
      rotations: [11.15]
      colors:
      - !RGB {r: 176, g: 18, b: 153}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.852, y: 0, z: 34.925}
      sizes:
      - !Vector3 {x: 0.934, y: 2.931, z: 12.16}
      rotations: [281.15]
      colors:
      - !RGB {r: 176, g: 18, b: 153}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.062, y: 0, z: 29.358}
      sizes:
      - !Vector3 {x: 0.934, y: 2.931, z: 12.963}
      rotations: [191.15]
      colors:
      - !RGB {r: 176, g: 18, b: 153}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.424, y: 0, z: 28.574}
      sizes:
      - !Vector3 {x: 3.129, y: 0.392, z: 3.257}
      rotations: [34.38]
      colors:
      - !RGB {r: 234, g: 203, b: 234}
  27: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.366, y: 0, z: 27.065}
      rotations: [285.87]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.386, y: 0, z: 27.4}
      sizes:
      - !Vector3 {x: 1.823, y: 1.823, z: 1.823}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.077, y: 0, z: 30.026}
      sizes:
      - !Vector3 {x: 0.673, y: 3.16, z: 8.482}
      rotations: [270]
      colors:
      - !RGB {r: 203, g: 124, b: 234}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.48, y: 0, z: 25.102}
      sizes:
      - !Vector3 {x: 0.673, y: 3.16, z: 9.135}
      rotations: [180]
      colors:
      - !RGB {r: 203, g: 124, b: 234}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.063, y: 0, z: 20.178}
      sizes:
      - !Vector3 {x: 0.673, y: 3.16, z: 8.452}
      rotations: [90]
      colors:
      - !RGB {r: 203, g: 124, b: 234}
  28: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.38, y: 0, z: 26.468}
      rotations: [167.53]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.177, y: 0, z: 20.457}
      sizes:
      - !Vector3 {x: 1.834, y: 1.834, z: 1.834}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.046, y: 0, z: 16.945}
      sizes:
      - !Vector3 {x: 1.242, y: 0, z: 7.407}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.75, y: 0, z: 20.413}
      sizes:
      - !Vector3 {x: 1.242, y: 0, z: 6.937}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.161, y: 0, z: 23.882}
      sizes:
      - !Vector3 {x: 1.242, y: 0, z: 7.177}
      rotations: [270]
  29: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.213, y: 0, z: 28.943}
      rotations: [187.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.348, y: 0, z: 20.44}
      sizes:
      - !Vector3 {x: 0.932, y: 0.932, z: 0.932}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.704, y: 0, z: 30.68}
      sizes:
      - !Vector3 {x: 1.74, y: 0, z: 12.255}
      rotations: [175.65]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.26, y: 0, z: 24.121}
      sizes:
      - !Vector3 {x: 1.74, y: 0, z: 11.852}
      rotations: [265.65]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.894, y: 0, z: 29.675}
      sizes:
      - !Vector3 {x: 1.74, y: 0, z: 12.043}
      rotations: [355.65]
  30: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.31, y: 0, z: 12.686}
      rotations: [231.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 9.152, y: 0, z: 4.513}
      sizes:
      - !Vector3 {x: 2.01, y: 2.01, z: 2.01}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.922, y: 0, z: 6.26}
      sizes:
      - !Vector3 {x: 0.39, y: 3.804, z: 11.714}
      rotations: [236.31]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.429, y: 0, z: 9.554}
      sizes:
      - !Vector3 {x: 0.39, y: 3.804, z: 15.584}
      rotations: [326.31]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.776, y: 0, z: 20.075}
      sizes:
      - !Vector3 {x: 0.39, y: 3.804, z: 13.483}
      rotations: [56.31]
  31: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.757, y: 0, z: 30.978}
      rotations: [193.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.871, y: 0, z: 15.716}
      sizes:
      - !Vector3 {x: 1.212, y: 1.212, z: 1.212}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.919, y: 0, z: 14.798}
      sizes:
      - !Vector3 {x: 0.664, y: 8.394, z: 13.256}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.589, y: 0, z: 21.778}
      sizes:
      - !Vector3 {x: 0.664, y: 8.394, z: 8.637}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.26, y: 0, z: 15.062}
      sizes:
      - !Vector3 {x: 0.664, y: 8.394, z: 12.729}
      rotations: [180]
  32: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.538, y: 0, z: 26.854}
      rotations: [350.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.127, y: 0, z: 34.792}
      sizes:
      - !Vector3 {x: 2.061, y: 2.061, z: 2.061}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.211, y: 0, z: 23.617}
      sizes:
      - !Vector3 {x: 0.768, y: 4.348, z: 8.736}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.317, y: 0, z: 28.389}
      sizes:
      - !Vector3 {x: 0.768, y: 4.348, z: 8.98}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 2.423, y: 0, z: 22.393}
      sizes:
      - !Vector3 {x: 0.768, y: 4.348, z: 11.185}
      rotations: [180]
  33: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.116, y: 0, z: 24.96}
      rotations: [348.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.856, y: 0, z: 35.144}
      sizes:
      - !Vector3 {x: 0.802, y: 0.802, z: 0.802}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.529, y: 0, z: 24.453}
      sizes:
      - !Vector3 {x: 0.913, y: 1.164, z: 10.084}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.654, y: 0, z: 29.971}
      sizes:
      - !Vector3 {x: 0.913, y: 1.164, z: 4.798}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.778, y: 0, z: 25.549}
      sizes:
      - !Vector3 {x: 0.913, y: 1.164, z: 7.891}
      rotations: [180]
  34: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.903, y: 0.515, z: 11.125}
      rotations: [279.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.599, y: 0, z: 13.072}
      sizes:
      - !Vector3 {x: 1.135, y: 1.135, z: 1.135}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.695, y: 0, z: 16.942}
      sizes:
      - !Vector3 {x: 0.234, y: 5.239, z: 12.037}
      rotations: [82.14]
      colors:
      - !RGB {r: 237, g: 217, b: 99}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.393, y: 0, z: 13.433}
      sizes:
      - !Vector3 {x: 0.234, y: 5.239, z: 8.51}
      rotations: [172.14]
      colors:
      - !RGB {r: 237, g: 217, b: 99}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.689, y: 0, z: 8.35}
      sizes:
      - !Vector3 {x: 0.234, y: 5.239, z: 10.437}
      rotations: [262.14]
      colors:
      - !RGB {r: 237, g: 217, b: 99}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.175, y: 0, z: 9.58}
      sizes:
      - !Vector3 {x: 2.295, y: 0.515, z: 6.026}
      rotations: [170.03]
      colors:
      - !RGB {r: 176, g: 176, b: 176}
  35: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.921, y: 1.327, z: 23.587}
      rotations: [221.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.003, y: 0, z: 11.251}
      sizes:
      - !Vector3 {x: 1.355, y: 1.355, z: 1.355}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.122, y: 0, z: 10.595}
      sizes:
      - !Vector3 {x: 0.169, y: 4.304, z: 9.821}
      rotations: [25.61]
      colors:
      - !RGB {r: 171, g: 150, b: 17}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.41, y: 0, z: 17.456}
      sizes:
      - !Vector3 {x: 0.169, y: 4.304, z: 10.616}
      rotations: [295.61]
      colors:
      - !RGB {r: 171, g: 150, b: 17}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.13, y: 0, z: 14.791}
      sizes:
      - !Vector3 {x: 0.169, y: 4.304, z: 10.891}
      rotations: [205.61]
      colors:
      - !RGB {r: 171, g: 150, b: 17}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.095, y: 0, z: 23.898}
      sizes:
      - !Vector3 {x: 2.196, y: 1.327, z: 2.809}
      rotations: [209.28]
      colors:
      - !RGB {r: 22, g: 156, b: 80}
  36: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.447, y: 1.299, z: 26.287}
      rotations: [179.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.925, y: 0, z: 16.789}
      sizes:
      - !Vector3 {x: 1.058, y: 1.058, z: 1.058}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.648, y: 0, z: 14.843}
      sizes:
      - !Vector3 {x: 0.236, y: 3.763, z: 15.285}
      rotations: [2.78]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.415, y: 0, z: 22.401}
      sizes:
      - !Vector3 {x: 0.236, y: 3.763, z: 8.514}
      rotations: [92.78]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.439, y: 0, z: 14.664}
      sizes:
      - !Vector3 {x: 0.236, y: 3.763, z: 14.79}
      rotations: [182.78]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.578, y: 0, z: 26.28}
      sizes:
      - !Vector3 {x: 1.453, y: 1.299, z: 3.441}
      rotations: [93.15]
      colors:
      - !RGB {r: 9, g: 110, b: 45}
  37: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.256, y: 0, z: 33.183}
      rotations: [236.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.792, y: 0, z: 22.868}
      sizes:
      - !Vector3 {x: 1.118, y: 1.118, z: 1.118}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.788, y: 0, z: 26.773}
      sizes:
      - !Vector3 {x: 0.91, y: 3.076, z: 14.337}
      rotations: [17.84]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.996, y: 0, z: 32.161}
      sizes:
      - !Vector3 {x: 0.91, y: 3.076, z: 11.376}
      rotations: [107.84]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.523, y: 0, z: 23.002}
      sizes:
      - !Vector3 {x: 0.91, y: 3.076, z: 14.325}
      rotations: [197.84]
  38: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.305, y: 0, z: 21.87}
      rotations: [150.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.721, y: 0, z: 16.553}
      sizes:
      - !Vector3 {x: 1.199, y: 1.199, z: 1.199}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.703, y: 0, z: 20.793}
      sizes:
      - !Vector3 {x: 1.095, y: 1.135, z: 14.804}
      rotations: [129.1]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.396, y: 0, z: 18.852}
      sizes:
      - !Vector3 {x: 1.095, y: 1.135, z: 6.815}
      rotations: [39.1]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.426, y: 0, z: 26.387}
      sizes:
      - !Vector3 {x: 1.095, y: 1.135, z: 12.978}
      rotations: [309.1]
  39: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.611, y: 0, z: 30.4}
      rotations: [99.99]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.982, y: 0, z: 37.738}
      sizes:
      - !Vector3 {x: 0.803, y: 0.803, z: 0.803}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.845, y: 0, z: 27.867}
      sizes:
      - !Vector3 {x: 1.123, y: 7.284, z: 12.058}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.031, y: 0, z: 34.477}
      sizes:
      - !Vector3 {x: 1.123, y: 7.284, z: 9.208}
      rotations: [90]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.217, y: 0, z: 27.581}
      sizes:
      - !Vector3 {x: 1.123, y: 7.284, z: 12.629}
      rotations: [180]
