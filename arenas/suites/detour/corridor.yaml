!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.183, y: 1.306, z: 21.704}
      rotations: [286.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.532, y: 0, z: 23.925}
      sizes:
      - !Vector3 {x: 0.914, y: 0.914, z: 0.914}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.331, y: 0, z: 25.544}
      sizes:
      - !Vector3 {x: 1.18, y: 5.662, z: 19.952}
      rotations: [180]
      colors:
      - !RGB {r: 211, g: 233, b: 133}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.139, y: 0, z: 21.445}
      sizes:
      - !Vector3 {x: 3.739, y: 1.306, z: 2.247}
      rotations: [189.7]
      colors:
      - !RGB {r: 118, g: 61, b: 54}
  1: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.942, y: 0, z: 5.323}
      rotations: [12.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.893, y: 0, z: 16.954}
      sizes:
      - !Vector3 {x: 0.909, y: 0.909, z: 0.909}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.653, y: 0, z: 5.135}
      sizes:
      - !Vector3 {x: 1.118, y: 5.143, z: 10.231}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.111, y: 0, z: 10.83}
      sizes:
      - !Vector3 {x: 1.118, y: 5.143, z: 27.757}
      rotations: [90]
  2: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.926, y: 0.222, z: 26.041}
      rotations: [231.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.815, y: 0, z: 29.152}
      sizes:
      - !Vector3 {x: 1.777, y: 1.777, z: 1.777}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.789, y: 0, z: 20.87}
      sizes:
      - !Vector3 {x: 0.111, y: 2.449, z: 28.792}
      rotations: [180]
      colors:
      - !RGB {r: 220, g: 220, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 35.906, y: 0, z: 25.795}
      sizes:
      - !Vector3 {x: 2.993, y: 0.222, z: 2.156}
      rotations: [184.65]
      colors:
      - !RGB {r: 156, g: 156, b: 156}
  3: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 37.067, y: 0, z: 29.986}
      rotations: [339.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.024, y: 0, z: 28.824}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.774, y: 0, z: 15.224}
      sizes:
      - !Vector3 {x: 1.123, y: 5.379, z: 10.412}
      rotations: [270]
      colors:
      - !RGB {r: 217, g: 217, b: 217}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.987, y: 0, z: 25.918}
      sizes:
      - !Vector3 {x: 1.123, y: 5.379, z: 20.224}
      rotations: [0]
      colors:
      - !RGB {r: 217, g: 217, b: 217}
  4: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.839, y: 0, z: 13.954}
      rotations: [124.91]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.522, y: 0, z: 10.784}
      sizes:
      - !Vector3 {x: 0.896, y: 0.896, z: 0.896}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 4.121, y: 0, z: 12.752}
      sizes:
      - !Vector3 {x: 1.067, y: 3.04, z: 25.463}
      rotations: [0]
  5: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.483, y: 0, z: 23.386}
      rotations: [284.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 2.924, y: 0, z: 25.994}
      sizes:
      - !Vector3 {x: 1.634, y: 1.634, z: 1.634}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.549, y: 0, z: 25.794}
      sizes:
      - !Vector3 {x: 0.256, y: 2.014, z: 18.907}
      rotations: [0]
  6: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.993, y: 0, z: 18.251}
      rotations: [257.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.448, y: 0, z: 17.286}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 34.368, y: 0, z: 25.33}
      sizes:
      - !Vector3 {x: 0.195, y: 3.063, z: 11.223}
      rotations: [270]
      colors:
      - !RGB {r: 88, g: 88, b: 88}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.639, y: 0, z: 15.434}
      sizes:
      - !Vector3 {x: 0.195, y: 3.063, z: 19.556}
      rotations: [180]
      colors:
      - !RGB {r: 88, g: 88, b: 88}
  7: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.253, y: 0, z: 7.785}
      rotations: [22.33]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.718, y: 0, z: 6.843}
      sizes:
      - !Vector3 {x: 1.439, y: 1.439, z: 1.439}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.724, y: 0, z: 14.724}
      sizes:
      - !Vector3 {x: 0.613, y: 4.457, z: 29.408}
      rotations: [0]
  8: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.677, y: 0, z: 16.892}
      rotations: [77.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.223, y: 0, z: 22.245}
      sizes:
      - !Vector3 {x: 1.333, y: 1.333, z: 1.333}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 5.523, y: 0, z: 36.544}
      sizes:
      - !Vector3 {x: 1.798, y: 0, z: 11.005}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.025, y: 0, z: 21.379}
      sizes:
      - !Vector3 {x: 1.798, y: 0, z: 30.331}
      rotations: [180]
  9: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.126, y: 0, z: 20.973}
      rotations: [311.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.406, y: 0, z: 25.227}
      sizes:
      - !Vector3 {x: 1.538, y: 1.538, z: 1.538}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.362, y: 0, z: 28.945}
      sizes:
      - !Vector3 {x: 0.671, y: 4.558, z: 16.51}
      rotations: [0]
      colors:
      - !RGB {r: 217, g: 29, b: 214}
  10: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.386, y: 0, z: 3.375}
      rotations: [10.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.539, y: 0, z: 9.208}
      sizes:
      - !Vector3 {x: 1.555, y: 1.555, z: 1.555}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.396, y: 0, z: 6.318}
      sizes:
      - !Vector3 {x: 1.176, y: 0.719, z: 25.168}
      rotations: [270]
      colors:
      - !RGB {r: 28, g: 246, b: 132}
  11: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.219, y: 0, z: 17.177}
      rotations: [250.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.78, y: 0, z: 15.41}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35, y: 0, z: 9.936}
      sizes:
      - !Vector3 {x: 0.665, y: 4.502, z: 9.959}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.669, y: 0, z: 23.907}
      sizes:
      - !Vector3 {x: 0.665, y: 4.502, z: 27.237}
      rotations: [0]
  12: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.182, y: 0, z: 25.407}
      rotations: [283.03]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.39, y: 0, z: 35.54}
      sizes:
      - !Vector3 {x: 1.226, y: 1.226, z: 1.226}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 36.662, y: 0, z: 34.29}
      sizes:
      - !Vector3 {x: 0.118, y: 3.852, z: 11.38}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.584, y: 0, z: 28.521}
      sizes:
      - !Vector3 {x: 0.118, y: 3.852, z: 27.998}
      rotations: [270]
  13: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.483, y: 0, z: 2.189}
      rotations: [335.38]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.233, y: 0, z: 16.258}
      sizes:
      - !Vector3 {x: 1.963, y: 1.963, z: 1.963}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.914, y: 0, z: 8.015}
      sizes:
      - !Vector3 {x: 0.317, y: 0.682, z: 17.736}
      rotations: [270]
      colors:
      - !RGB {r: 25, g: 90, b: 185}
  14: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.526, y: 0, z: 26.351}
      rotations: [353.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.611, y: 0, z: 33.437}
      sizes:
      - !Vector3 {x: 2.058, y: 2.058, z: 2.058}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.032, y: 0, z: 29.736}
      sizes:
      - !Vector3 {x: 1.241, y: 0, z: 32.62}
      rotations: [90]
  15: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.172, y: 0, z: 1.083}
      rotations: [48.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.726, y: 0, z: 10.083}
      sizes:
      - !Vector3 {x: 1.362, y: 1.362, z: 1.362}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.698, y: 0, z: 1.701}
      sizes:
      - !Vector3 {x: 0.892, y: 5.366, z: 3.362}
      rotations: [0]
      colors:
      - !RGB {r: 95, g: 95, b: 95}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.259, y: 0, z: 3.848}
      sizes:
      - !Vector3 {x: 0.892, y: 5.366, z: 17.947}
      rotations: [270]
      colors:
      - !RGB {r: 95, g: 95, b: 95}
  16: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.868, y: 0, z: 10.484}
      rotations: [67.79]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.762, y: 0, z: 11.125}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.528, y: 0, z: 4.082}
      sizes:
      - !Vector3 {x: 0.721, y: 3.999, z: 11.016}
      rotations: [90]
      colors:
      - !RGB {r: 110, g: 110, b: 110}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.416, y: 0, z: 14.187}
      sizes:
      - !Vector3 {x: 0.721, y: 3.999, z: 19.449}
      rotations: [0]
      colors:
      - !RGB {r: 110, g: 110, b: 110}
  17: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.175, y: 0, z: 33.721}
      rotations: [189.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.785, y: 0, z: 24.743}
      sizes:
      - !Vector3 {x: 1.975, y: 1.975, z: 1.975}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.046, y: 0, z: 28.927}
      sizes:
      - !Vector3 {x: 0.419, y: 0.576, z: 23.868}
      rotations: [270]
      colors:
      - !RGB {r: 50, g: 2, b: 52}
  18: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.158, y: 0, z: 2.423}
      rotations: [48.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.303, y: 0, z: 7.232}
      sizes:
      - !Vector3 {x: 1.972, y: 1.972, z: 1.972}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.122, y: 0, z: 2.273}
      sizes:
      - !Vector3 {x: 0.346, y: 6.015, z: 4.506}
      rotations: [0]
      colors:
      - !RGB {r: 37, g: 46, b: 134}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.661, y: 0, z: 4.719}
      sizes:
      - !Vector3 {x: 0.346, y: 6.015, z: 18.534}
      rotations: [270]
      colors:
      - !RGB {r: 37, g: 46, b: 134}
  19: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.309, y: 0, z: 9.837}
      rotations: [91.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.589, y: 0, z: 9.407}
      sizes:
      - !Vector3 {x: 0.905, y: 0.905, z: 0.905}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 3.932, y: 0, z: 4.857}
      sizes:
      - !Vector3 {x: 1.245, y: 0, z: 7.824}
      rotations: [90]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 7.844, y: 0, z: 14.856}
      sizes:
      - !Vector3 {x: 1.245, y: 0, z: 19.998}
      rotations: [0]
  20: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.952, y: 0, z: 2.057}
      rotations: [307.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.617, y: 0, z: 9.204}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.378, y: 0, z: 1.43}
      sizes:
      - !Vector3 {x: 0.983, y: 2.605, z: 2.821}
      rotations: [0]
      colors:
      - !RGB {r: 107, g: 21, b: 156}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.917, y: 0, z: 3.352}
      sizes:
      - !Vector3 {x: 0.983, y: 2.605, z: 24.053}
      rotations: [90]
      colors:
      - !RGB {r: 107, g: 21, b: 156}
  21: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.122, y: 1.237, z: 32.991}
      rotations: [188.46]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.235, y: 0, z: 23.897}
      sizes:
      - !Vector3 {x: 0.945, y: 0.945, z: 0.945}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.937, y: 0, z: 28.316}
      sizes:
      - !Vector3 {x: 0.395, y: 1.157, z: 26.509}
      rotations: [270]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.007, y: 0, z: 33.93}
      sizes:
      - !Vector3 {x: 3.476, y: 1.237, z: 3.704}
      rotations: [173.02]
      colors:
      - !RGB {r: 167, g: 124, b: 52}
  22: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.665, y: 0, z: 28.534}
      rotations: [336.42]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.465, y: 0, z: 38.205}
      sizes:
      - !Vector3 {x: 0.977, y: 0.977, z: 0.977}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.351, y: 0, z: 37.99}
      sizes:
      - !Vector3 {x: 0.19, y: 1.624, z: 3.98}
      rotations: [180]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.146, y: 0, z: 35.886}
      sizes:
      - !Vector3 {x: 0.19, y: 1.624, z: 18.181}
      rotations: [270]
  23: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.3, y: 0, z: 5.434}
      rotations: [4.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.814, y: 0, z: 11.656}
      sizes:
      - !Vector3 {x: 1.424, y: 1.424, z: 1.424}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.022, y: 0, z: 3.949}
      sizes:
      - !Vector3 {x: 0.956, y: 1.665, z: 7.858}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.48, y: 0, z: 8.376}
      sizes:
      - !Vector3 {x: 0.956, y: 1.665, z: 18.088}
      rotations: [270]
  24: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 38.472, y: 0, z: 23.923}
      rotations: [301.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.431, y: 0, z: 20.808}
      sizes:
      - !Vector3 {x: 1.321, y: 1.321, z: 1.321}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 37.988, y: 0, z: 25.375}
      sizes:
      - !Vector3 {x: 0.597, y: 5.749, z: 3.984}
      rotations: [270]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35.677, y: 0, z: 15.947}
      sizes:
      - !Vector3 {x: 0.597, y: 5.749, z: 18.219}
      rotations: [180]
  25: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.371, y: 0, z: 15.915}
      rotations: [78.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.998, y: 0, z: 16.353}
      sizes:
      - !Vector3 {x: 1.309, y: 1.309, z: 1.309}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.557, y: 0, z: 16.252}
      sizes:
      - !Vector3 {x: 0.764, y: 4.965, z: 24.341}
      rotations: [0]
      colors:
      - !RGB {r: 85, g: 85, b: 85}
  26: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.603, y: 0, z: 10.08}
      rotations: [321.74]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 2.655, y: 0, z: 13.243}
      sizes:
      - !Vector3 {x: 1.246, y: 1.246, z: 1.246}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 5.307, y: 0, z: 11.039}
      sizes:
      - !Vector3 {x: 0.792, y: 3.906, z: 22.038}
      rotations: [0]
  27: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.028, y: 0, z: 33.895}
      rotations: [161.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.601, y: 0, z: 19.983}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.592, y: 0, z: 28.467}
      sizes:
      - !Vector3 {x: 1.9, y: 0, z: 24.777}
      rotations: [270]
  28: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.299, y: 0, z: 29.55}
      rotations: [300.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 4.127, y: 0, z: 31.605}
      sizes:
      - !Vector3 {x: 1.2, y: 1.2, z: 1.2}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 7.15, y: 0, z: 25.394}
      sizes:
      - !Vector3 {x: 0.877, y: 1.125, z: 21.288}
      rotations: [180]
  29: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.108, y: 0.748, z: 22.297}
      rotations: [341.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.93, y: 0, z: 31.675}
      sizes:
      - !Vector3 {x: 1.988, y: 1.988, z: 1.988}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.521, y: 0, z: 34.639}
      sizes:
      - !Vector3 {x: 0.272, y: 0.717, z: 10.683}
      rotations: [180]
      colors:
      - !RGB {r: 182, g: 142, b: 196}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.439, y: 0, z: 29.142}
      sizes:
      - !Vector3 {x: 0.272, y: 0.717, z: 15.524}
      rotations: [90]
      colors:
      - !RGB {r: 182, g: 142, b: 196}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.228, y: 0, z: 22.788}
      sizes:
      - !Vector3 {x: 2.982, y: 0.748, z: 5.674}
      rotations: [284.61]
      colors:
      - !RGB {r: 237, g: 56, b: 126}
  30: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.277, y: 0, z: 1.279}
      rotations: [8.48]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.763, y: 0, z: 7.231}
      sizes:
      - !Vector3 {x: 1.606, y: 1.606, z: 1.606}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.309, y: 0, z: 4.38}
      sizes:
      - !Vector3 {x: 0.757, y: 5.787, z: 26.865}
      rotations: [90]
  31: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 35.517, y: 0, z: 28.087}
      rotations: [277.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.982, y: 0, z: 26.336}
      sizes:
      - !Vector3 {x: 1.676, y: 1.676, z: 1.676}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.466, y: 0, z: 25.006}
      sizes:
      - !Vector3 {x: 0.463, y: 1.005, z: 29.948}
      rotations: [180]
  32: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.651, y: 0, z: 17.894}
      rotations: [248.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.854, y: 0, z: 12.302}
      sizes:
      - !Vector3 {x: 0.868, y: 0.868, z: 0.868}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.578, y: 0, z: 12.925}
      sizes:
      - !Vector3 {x: 0.38, y: 4.528, z: 25.811}
      rotations: [0]
      colors:
      - !RGB {r: 11, g: 40, b: 25}
  33: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.126, y: 0.334, z: 19.782}
      rotations: [16.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.817, y: 0, z: 37.905}
      sizes:
      - !Vector3 {x: 1.144, y: 1.144, z: 1.144}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.68, y: 0, z: 29.204}
      sizes:
      - !Vector3 {x: 0.757, y: 2.477, z: 25.556}
      rotations: [270]
      colors:
      - !RGB {r: 215, g: 225, b: 14}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.557, y: 0, z: 19.742}
      sizes:
      - !Vector3 {x: 1.72, y: 0.334, z: 8.716}
      rotations: [275.33]
      colors:
      - !RGB {r: 55, g: 45, b: 108}
  34: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.226, y: 0, z: 38.525}
      rotations: [126.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.912, y: 0, z: 23.442}
      sizes:
      - !Vector3 {x: 1.726, y: 1.726, z: 1.726}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.894, y: 0, z: 35.989}
      sizes:
      - !Vector3 {x: 0.825, y: 0.688, z: 7.982}
      rotations: [180]
      colors:
      - !RGB {r: 193, g: 173, b: 183}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.914, y: 0, z: 31.566}
      sizes:
      - !Vector3 {x: 0.825, y: 0.688, z: 23.176}
      rotations: [90]
      colors:
      - !RGB {r: 193, g: 173, b: 183}
  35: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.519, y: 0, z: 38.257}
      rotations: [197.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.976, y: 0, z: 28.62}
      sizes:
      - !Vector3 {x: 2.151, y: 2.151, z: 2.151}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.874, y: 0, z: 33.906}
      sizes:
      - !Vector3 {x: 0.352, y: 3.426, z: 18.212}
      rotations: [270]
      colors:
      - !RGB {r: 52, g: 52, b: 52}
  36: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 2.488, y: 0, z: 10.724}
      rotations: [145.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.841, y: 0, z: 14.274}
      sizes:
      - !Vector3 {x: 2.193, y: 2.193, z: 2.193}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 5.245, y: 0, z: 14.472}
      sizes:
      - !Vector3 {x: 1.022, y: 0, z: 17.812}
      rotations: [180]
  37: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.874, y: 0, z: 35.814}
      rotations: [161.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.519, y: 0, z: 25.239}
      sizes:
      - !Vector3 {x: 0.817, y: 0.817, z: 0.817}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.209, y: 0, z: 33.362}
      sizes:
      - !Vector3 {x: 0.334, y: 1.515, z: 26.672}
      rotations: [90]
  38: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 3.732, y: 0, z: 11.392}
      rotations: [78.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.595, y: 0, z: 12.129}
      sizes:
      - !Vector3 {x: 1.078, y: 1.078, z: 1.078}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.658, y: 0, z: 13.613}
      sizes:
      - !Vector3 {x: 2.107, y: 0, z: 27.186}
      rotations: [0]
  39: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.304, y: 0, z: 22.73}
      rotations: [82.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.121, y: 0, z: 21.73}
      sizes:
      - !Vector3 {x: 1.856, y: 1.856, z: 1.856}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.119, y: 0, z: 9.019}
      sizes:
      - !Vector3 {x: 0.277, y: 0.693, z: 10.198}
      rotations: [90]
      colors:
      - !RGB {r: 142, g: 230, b: 249}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.376, y: 0, z: 22.923}
      sizes:
      - !Vector3 {x: 0.277, y: 0.693, z: 27.49}
      rotations: [0]
      colors:
      - !RGB {r: 142, g: 230, b: 249}
