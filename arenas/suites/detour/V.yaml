!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.349, y: 0, z: 25.742}
      rotations: [17.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.145, y: 0, z: 33.691}
      sizes:
      - !Vector3 {x: 0.875, y: 0.875, z: 0.875}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.045, y: 0, z: 29.709}
      sizes:
      - !Vector3 {x: 0.408, y: 2.316, z: 21.34}
      rotations: [86.09]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.667, y: 0, z: 21.786}
      sizes:
      - !Vector3 {x: 0.408, y: 2.316, z: 18.602}
      rotations: [156.23]
  1: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.175, y: 0, z: 14.565}
      rotations: [342.35]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.949, y: 0, z: 24.292}
      sizes:
      - !Vector3 {x: 2.474, y: 2.474, z: 2.474}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.243, y: 0, z: 22.776}
      sizes:
      - !Vector3 {x: 0.397, y: 0.704, z: 15.634}
      rotations: [111.66]
      colors:
      - !RGB {r: 140, g: 140, b: 140}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.047, y: 0, z: 25.833}
      sizes:
      - !Vector3 {x: 0.397, y: 0.704, z: 14.514}
      rotations: [36.08]
      colors:
      - !RGB {r: 140, g: 140, b: 140}
  2: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.368, y: 0, z: 24.993}
      rotations: [58.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 31.195, y: 0, z: 30.274}
      sizes:
      - !Vector3 {x: 0.992, y: 0.992, z: 0.992}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.145, y: 0, z: 16.029}
      sizes:
      - !Vector3 {x: 1.247, y: 0, z: 24.999}
      rotations: [33.82]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.331, y: 0, z: 31.107}
      sizes:
      - !Vector3 {x: 1.247, y: 0, z: 21.682}
      rotations: [295.66]
  3: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.761, y: 0, z: 35.982}
      rotations: [236.81]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.2, y: 0, z: 31.131}
      sizes:
      - !Vector3 {x: 1.89, y: 1.89, z: 1.89}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.022, y: 0, z: 22.964}
      sizes:
      - !Vector3 {x: 0.855, y: 1.016, z: 21.393}
      rotations: [341.63]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.902, y: 0, z: 35.317}
      sizes:
      - !Vector3 {x: 0.855, y: 1.016, z: 17.245}
      rotations: [282.7]
  4: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.528, y: 0, z: 24.173}
      rotations: [319.14]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.536, y: 0, z: 32.117}
      sizes:
      - !Vector3 {x: 1.961, y: 1.961, z: 1.961}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.184, y: 0, z: 17.732}
      sizes:
      - !Vector3 {x: 0.594, y: 0.58, z: 14.429}
      rotations: [359.33]
      colors:
      - !RGB {r: 192, g: 192, b: 192}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.858, y: 0, z: 26.613}
      sizes:
      - !Vector3 {x: 0.594, y: 0.58, z: 11.351}
      rotations: [76.24]
      colors:
      - !RGB {r: 192, g: 192, b: 192}
  5: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 1.711, y: 0, z: 11.271}
      rotations: [55.27]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 8.575, y: 0, z: 13.506}
      sizes:
      - !Vector3 {x: 0.947, y: 0.947, z: 0.947}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.628, y: 0, z: 7.621}
      sizes:
      - !Vector3 {x: 1.008, y: 7.089, z: 22.194}
      rotations: [296.86]
      colors:
      - !RGB {r: 225, g: 210, b: 212}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 4.4, y: 0, z: 24.331}
      sizes:
      - !Vector3 {x: 1.008, y: 7.089, z: 22.436}
      rotations: [359.83]
      colors:
      - !RGB {r: 225, g: 210, b: 212}
  6: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.95, y: 0.849, z: 22.49}
      rotations: [321.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.413, y: 0, z: 30.234}
      sizes:
      - !Vector3 {x: 1.468, y: 1.468, z: 1.468}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.898, y: 0, z: 30.992}
      sizes:
      - !Vector3 {x: 0.45, y: 6.174, z: 20.188}
      rotations: [244.88]
      colors:
      - !RGB {r: 223, g: 223, b: 223}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.915, y: 0, z: 17.181}
      sizes:
      - !Vector3 {x: 0.45, y: 6.174, z: 18.975}
      rotations: [190.3]
      colors:
      - !RGB {r: 223, g: 223, b: 223}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.814, y: 0, z: 22.601}
      sizes:
      - !Vector3 {x: 3.928, y: 0.849, z: 3.176}
      rotations: [262.65]
      colors:
      - !RGB {r: 95, g: 95, b: 95}
  7: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.047, y: 0, z: 14.128}
      rotations: [303.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.754, y: 0, z: 21.123}
      sizes:
      - !Vector3 {x: 2.145, y: 2.145, z: 2.145}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.775, y: 0, z: 27.352}
      sizes:
      - !Vector3 {x: 0.277, y: 0.667, z: 18.67}
      rotations: [156.05]
      colors:
      - !RGB {r: 129, g: 129, b: 129}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.797, y: 0, z: 10.383}
      sizes:
      - !Vector3 {x: 0.277, y: 0.667, z: 20.142}
      rotations: [214.83]
      colors:
      - !RGB {r: 129, g: 129, b: 129}
  8: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.492, y: 0, z: 23.405}
      rotations: [313.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.242, y: 0, z: 37.691}
      sizes:
      - !Vector3 {x: 1.064, y: 1.064, z: 1.064}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.413, y: 0, z: 23.781}
      sizes:
      - !Vector3 {x: 1.414, y: 0, z: 25.65}
      rotations: [286.74]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 8.548, y: 0, z: 14.905}
      sizes:
      - !Vector3 {x: 1.414, y: 0, z: 26.76}
      rotations: [200.04]
  9: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.598, y: 0, z: 18.28}
      rotations: [47.72]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.405, y: 0, z: 21.293}
      sizes:
      - !Vector3 {x: 1.659, y: 1.659, z: 1.659}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.97, y: 0, z: 17.843}
      sizes:
      - !Vector3 {x: 0.279, y: 2.057, z: 11.241}
      rotations: [61.94]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.341, y: 0, z: 17.692}
      sizes:
      - !Vector3 {x: 0.279, y: 2.057, z: 11.885}
      rotations: [118.06]
  10: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.434, y: 0, z: 24.94}
      rotations: [150.05]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.289, y: 0, z: 19.443}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 11.301, y: 0, z: 24.161}
      sizes:
      - !Vector3 {x: 1.501, y: 0, z: 18.315}
      rotations: [111.88]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.888, y: 0, z: 26.639}
      sizes:
      - !Vector3 {x: 1.501, y: 0, z: 20.013}
      rotations: [53.94]
  11: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.755, y: 0, z: 25.39}
      rotations: [136.75]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.698, y: 0, z: 17.735}
      sizes:
      - !Vector3 {x: 0.888, y: 0.888, z: 0.888}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 10.212, y: 0, z: 27.11}
      sizes:
      - !Vector3 {x: 0.347, y: 1.657, z: 15.265}
      rotations: [152.2]
      colors:
      - !RGB {r: 210, g: 210, b: 210}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.209, y: 0, z: 28.155}
      sizes:
      - !Vector3 {x: 0.347, y: 1.657, z: 17.629}
      rotations: [27.8]
      colors:
      - !RGB {r: 210, g: 210, b: 210}
  12: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.994, y: 0, z: 16.434}
      rotations: [293.61]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.456, y: 0, z: 7.259}
      sizes:
      - !Vector3 {x: 1.479, y: 1.479, z: 1.479}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.889, y: 0, z: 21.06}
      sizes:
      - !Vector3 {x: 1.042, y: 1.512, z: 19.045}
      rotations: [223.4]
      colors:
      - !RGB {r: 190, g: 190, b: 190}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.13, y: 0, z: 20.942}
      sizes:
      - !Vector3 {x: 1.042, y: 1.512, z: 18.722}
      rotations: [316.6]
      colors:
      - !RGB {r: 190, g: 190, b: 190}
  13: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.414, y: 0, z: 17.56}
      rotations: [194.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.776, y: 0, z: 23.413}
      sizes:
      - !Vector3 {x: 2.09, y: 2.09, z: 2.09}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.409, y: 0, z: 10.33}
      sizes:
      - !Vector3 {x: 2.046, y: 0, z: 17.343}
      rotations: [318.29]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.038, y: 0, z: 24.726}
      sizes:
      - !Vector3 {x: 2.046, y: 0, z: 21.681}
      rotations: [43.04]
  14: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.579, y: 0, z: 13.649}
      rotations: [326.01]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.953, y: 0, z: 19.968}
      sizes:
      - !Vector3 {x: 1.529, y: 1.529, z: 1.529}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.014, y: 0, z: 27.597}
      sizes:
      - !Vector3 {x: 0.217, y: 0.722, z: 18.267}
      rotations: [137.06]
      colors:
      - !RGB {r: 122, g: 122, b: 122}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.657, y: 0, z: 13.664}
      sizes:
      - !Vector3 {x: 0.217, y: 0.722, z: 19.313}
      rotations: [222.94]
      colors:
      - !RGB {r: 122, g: 122, b: 122}
  15: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.237, y: 0, z: 18.474}
      rotations: [200.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.613, y: 0, z: 2.847}
      sizes:
      - !Vector3 {x: 0.807, y: 0.807, z: 0.807}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.779, y: 0, z: 21.736}
      sizes:
      - !Vector3 {x: 0.132, y: 3.93, z: 21.815}
      rotations: [219.54]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.108, y: 0, z: 22.529}
      sizes:
      - !Vector3 {x: 0.132, y: 3.93, z: 23.871}
      rotations: [320.46]
  16: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.737, y: 0, z: 34.23}
      rotations: [63.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.389, y: 0, z: 24.158}
      sizes:
      - !Vector3 {x: 0.83, y: 0.83, z: 0.83}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.616, y: 0, z: 23.761}
      sizes:
      - !Vector3 {x: 0.146, y: 5.237, z: 15.08}
      rotations: [309.91]
      colors:
      - !RGB {r: 226, g: 226, b: 226}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.864, y: 0, z: 23.71}
      sizes:
      - !Vector3 {x: 0.146, y: 5.237, z: 15.238}
      rotations: [230.09]
      colors:
      - !RGB {r: 226, g: 226, b: 226}
  17: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.86, y: 0, z: 27.257}
      rotations: [98.72]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.625, y: 0, z: 23.27}
      sizes:
      - !Vector3 {x: 0.812, y: 0.812, z: 0.812}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.198, y: 0, z: 13.705}
      sizes:
      - !Vector3 {x: 0.298, y: 1.806, z: 21.306}
      rotations: [3.39]
      colors:
      - !RGB {r: 119, g: 119, b: 119}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.248, y: 0, z: 29.581}
      sizes:
      - !Vector3 {x: 0.298, y: 1.806, z: 19.528}
      rotations: [58.56]
      colors:
      - !RGB {r: 119, g: 119, b: 119}
  18: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.532, y: 0, z: 17.957}
      rotations: [337.63]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.192, y: 0, z: 28.548}
      sizes:
      - !Vector3 {x: 1.634, y: 1.634, z: 1.634}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.419, y: 0, z: 27.104}
      sizes:
      - !Vector3 {x: 0.835, y: 0.664, z: 16.575}
      rotations: [117.71]
      colors:
      - !RGB {r: 215, g: 188, b: 34}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.834, y: 0, z: 27.27}
      sizes:
      - !Vector3 {x: 0.835, y: 0.664, z: 17.291}
      rotations: [62.29]
      colors:
      - !RGB {r: 215, g: 188, b: 34}
  19: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.256, y: 0, z: 25.485}
      rotations: [353.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 10.396, y: 0, z: 37.343}
      sizes:
      - !Vector3 {x: 2.057, y: 2.057, z: 2.057}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.005, y: 0, z: 29.291}
      sizes:
      - !Vector3 {x: 0.419, y: 0.722, z: 25.526}
      rotations: [262.23]
      colors:
      - !RGB {r: 114, g: 114, b: 114}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.651, y: 0, z: 16.89}
      sizes:
      - !Vector3 {x: 0.419, y: 0.722, z: 23.404}
      rotations: [152.19]
      colors:
      - !RGB {r: 114, g: 114, b: 114}
  20: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.812, y: 0, z: 15.823}
      rotations: [197.73]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.041, y: 0, z: 8.888}
      sizes:
      - !Vector3 {x: 0.8, y: 0.8, z: 0.8}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.495, y: 0, z: 13.142}
      sizes:
      - !Vector3 {x: 0.919, y: 3.671, z: 19.231}
      rotations: [256.12]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.637, y: 0, z: 18.979}
      sizes:
      - !Vector3 {x: 0.919, y: 3.671, z: 18.745}
      rotations: [327.8]
  21: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.296, y: 0, z: 12.176}
      rotations: [12.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.539, y: 0, z: 22.502}
      sizes:
      - !Vector3 {x: 1.635, y: 1.635, z: 1.635}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.919, y: 0, z: 9.494}
      sizes:
      - !Vector3 {x: 1.386, y: 0, z: 14.144}
      rotations: [353.42]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.339, y: 0, z: 17.658}
      sizes:
      - !Vector3 {x: 1.386, y: 0, z: 17.688}
      rotations: [277.39]
  22: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.041, y: 0.239, z: 22.842}
      rotations: [235.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.267, y: 0, z: 17.394}
      sizes:
      - !Vector3 {x: 1.822, y: 1.822, z: 1.822}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.403, y: 0, z: 10.332}
      sizes:
      - !Vector3 {x: 0.475, y: 0.553, z: 15.664}
      rotations: [37.08]
      colors:
      - !RGB {r: 87, g: 149, b: 217}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.999, y: 0, z: 22.952}
      sizes:
      - !Vector3 {x: 0.475, y: 0.553, z: 17.156}
      rotations: [314.66]
      colors:
      - !RGB {r: 87, g: 149, b: 217}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.078, y: 0, z: 24.107}
      sizes:
      - !Vector3 {x: 2.57, y: 0.239, z: 6.625}
      rotations: [238.16]
      colors:
      - !RGB {r: 175, g: 175, b: 175}
  23: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.484, y: 0, z: 9.494}
      rotations: [263.64]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.859, y: 0, z: 5.743}
      sizes:
      - !Vector3 {x: 2.314, y: 2.314, z: 2.314}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.702, y: 0, z: 18.01}
      sizes:
      - !Vector3 {x: 0.554, y: 0.565, z: 20.625}
      rotations: [196.4]
      colors:
      - !RGB {r: 161, g: 220, b: 35}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.333, y: 0, z: 5.99}
      sizes:
      - !Vector3 {x: 0.554, y: 0.565, z: 17.005}
      rotations: [101.91]
      colors:
      - !RGB {r: 161, g: 220, b: 35}
  24: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.805, y: 0, z: 2.162}
      rotations: [28.83]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.951, y: 0, z: 6.815}
      sizes:
      - !Vector3 {x: 1.02, y: 1.02, z: 1.02}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.028, y: 0, z: 9.677}
      sizes:
      - !Vector3 {x: 1.102, y: 3.071, z: 18.852}
      rotations: [127.9]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.667, y: 0, z: 9.72}
      sizes:
      - !Vector3 {x: 1.102, y: 3.071, z: 18.992}
      rotations: [52.1]
  25: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.135, y: 0, z: 13.503}
      rotations: [64.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.484, y: 0, z: 18.454}
      sizes:
      - !Vector3 {x: 0.815, y: 0.815, z: 0.815}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.305, y: 0, z: 17.153}
      sizes:
      - !Vector3 {x: 1.699, y: 0, z: 14.132}
      rotations: [92.65]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.114, y: 0, z: 10.036}
      sizes:
      - !Vector3 {x: 1.699, y: 0, z: 13.589}
      rotations: [182.11]
  26: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.305, y: 0, z: 18.784}
      rotations: [82.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.673, y: 0, z: 19.008}
      sizes:
      - !Vector3 {x: 0.822, y: 0.822, z: 0.822}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 19.274, y: 0, z: 22.033}
      sizes:
      - !Vector3 {x: 1.3, y: 0, z: 14.21}
      rotations: [286.22]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 10.232, y: 0, z: 16.731}
      sizes:
      - !Vector3 {x: 1.3, y: 0, z: 15.235}
      rotations: [196.94]
  27: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.84, y: 0.207, z: 32.718}
      rotations: [193.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.318, y: 0, z: 22.749}
      sizes:
      - !Vector3 {x: 1.259, y: 1.259, z: 1.259}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.008, y: 0, z: 21.039}
      sizes:
      - !Vector3 {x: 0.587, y: 1.585, z: 17.033}
      rotations: [45.02]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.175, y: 0, z: 21.364}
      sizes:
      - !Vector3 {x: 0.587, y: 1.585, z: 16.114}
      rotations: [134.98]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.455, y: 0, z: 32.661}
      sizes:
      - !Vector3 {x: 1.974, y: 0.207, z: 9.175}
      rotations: [81.57]
      colors:
      - !RGB {r: 153, g: 70, b: 223}
  28: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 31.386, y: 0, z: 20.763}
      rotations: [267.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.53, y: 0, z: 20.304}
      sizes:
      - !Vector3 {x: 0.931, y: 0.931, z: 0.931}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.2, y: 0, z: 15.039}
      sizes:
      - !Vector3 {x: 0.817, y: 3.494, z: 15.316}
      rotations: [43.38]
      colors:
      - !RGB {r: 224, g: 224, b: 224}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.097, y: 0, z: 26.869}
      sizes:
      - !Vector3 {x: 0.817, y: 3.494, z: 15.616}
      rotations: [316.62]
      colors:
      - !RGB {r: 224, g: 224, b: 224}
  29: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.334, y: 0, z: 22.547}
      rotations: [83.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.748, y: 0, z: 22.751}
      sizes:
      - !Vector3 {x: 1.727, y: 1.727, z: 1.727}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.311, y: 0, z: 13.479}
      sizes:
      - !Vector3 {x: 0.416, y: 1.952, z: 25.653}
      rotations: [47.81]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.603, y: 0, z: 29.522}
      sizes:
      - !Vector3 {x: 0.416, y: 1.952, z: 18.905}
      rotations: [318.77]
  30: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.153, y: 0, z: 22.696}
      rotations: [135.05]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.229, y: 0, z: 18.647}
      sizes:
      - !Vector3 {x: 0.956, y: 0.956, z: 0.956}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.066, y: 0, z: 23.33}
      sizes:
      - !Vector3 {x: 0.56, y: 1.618, z: 16.121}
      rotations: [106.8]
      colors:
      - !RGB {r: 72, g: 5, b: 187}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.607, y: 0, z: 27.858}
      sizes:
      - !Vector3 {x: 0.56, y: 1.618, z: 13.384}
      rotations: [346.67]
      colors:
      - !RGB {r: 72, g: 5, b: 187}
  31: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 36.209, y: 0, z: 30.905}
      rotations: [227.32]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.046, y: 0, z: 25.334}
      sizes:
      - !Vector3 {x: 1.595, y: 1.595, z: 1.595}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.473, y: 0, z: 18.039}
      sizes:
      - !Vector3 {x: 0.154, y: 0.642, z: 19.119}
      rotations: [356.47]
      colors:
      - !RGB {r: 108, g: 108, b: 108}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.848, y: 0, z: 27.869}
      sizes:
      - !Vector3 {x: 0.154, y: 0.642, z: 21.883}
      rotations: [271.03]
      colors:
      - !RGB {r: 108, g: 108, b: 108}
  32: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.68, y: 0, z: 15.487}
      rotations: [19.19]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.047, y: 0, z: 25.856}
      sizes:
      - !Vector3 {x: 1.075, y: 1.075, z: 1.075}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.233, y: 0, z: 12.299}
      sizes:
      - !Vector3 {x: 0.714, y: 1.394, z: 14.676}
      rotations: [316.24]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.835, y: 0, z: 16.947}
      sizes:
      - !Vector3 {x: 0.714, y: 1.394, z: 16.069}
      rotations: [264.48]
  33: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.55, y: 0, z: 28.951}
      rotations: [231.59]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.438, y: 0, z: 35.76}
      sizes:
      - !Vector3 {x: 1.868, y: 1.868, z: 1.868}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.305, y: 0, z: 22.977}
      sizes:
      - !Vector3 {x: 0.606, y: 0.693, z: 21.565}
      rotations: [41.52]
      colors:
      - !RGB {r: 254, g: 131, b: 131}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.77, y: 0, z: 23.326}
      sizes:
      - !Vector3 {x: 0.606, y: 0.693, z: 20.632}
      rotations: [138.48]
      colors:
      - !RGB {r: 254, g: 131, b: 131}
  34: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.512, y: 1.243, z: 23.51}
      rotations: [213.68]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.193, y: 0, z: 22.593}
      sizes:
      - !Vector3 {x: 2.056, y: 2.056, z: 2.056}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.647, y: 0, z: 18.058}
      sizes:
      - !Vector3 {x: 0.734, y: 2.272, z: 14.299}
      rotations: [46.67]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.757, y: 0, z: 28.328}
      sizes:
      - !Vector3 {x: 0.734, y: 2.272, z: 13.997}
      rotations: [313.33]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.447, y: 0, z: 24.388}
      sizes:
      - !Vector3 {x: 2.535, y: 1.243, z: 7.643}
      rotations: [175.74]
      colors:
      - !RGB {r: 143, g: 29, b: 177}
  35: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.884, y: 0, z: 17.928}
      rotations: [38.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.327, y: 0, z: 18.519}
      sizes:
      - !Vector3 {x: 0.81, y: 0.81, z: 0.81}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.761, y: 0, z: 13.276}
      sizes:
      - !Vector3 {x: 0.698, y: 6.263, z: 22.182}
      rotations: [316.48]
      colors:
      - !RGB {r: 220, g: 220, b: 220}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.276, y: 0, z: 11.954}
      sizes:
      - !Vector3 {x: 0.698, y: 6.263, z: 23.695}
      rotations: [217.99]
      colors:
      - !RGB {r: 220, g: 220, b: 220}
  36: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.943, y: 0, z: 19.133}
      rotations: [205.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 6.954, y: 0, z: 11.844}
      sizes:
      - !Vector3 {x: 1.901, y: 1.901, z: 1.901}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.576, y: 0, z: 24.462}
      sizes:
      - !Vector3 {x: 0.203, y: 3.445, z: 22.899}
      rotations: [240.91]
      colors:
      - !RGB {r: 204, g: 163, b: 18}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.805, y: 0, z: 13.005}
      sizes:
      - !Vector3 {x: 0.203, y: 3.445, z: 23.424}
      rotations: [119.09]
      colors:
      - !RGB {r: 204, g: 163, b: 18}
  37: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 34.369, y: 0, z: 6.565}
      rotations: [171.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.867, y: 0, z: 2.141}
      sizes:
      - !Vector3 {x: 0.802, y: 0.802, z: 0.802}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.196, y: 0, z: 6.696}
      sizes:
      - !Vector3 {x: 0.719, y: 3.046, z: 22.262}
      rotations: [100.36]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.662, y: 0, z: 14.453}
      sizes:
      - !Vector3 {x: 0.719, y: 3.046, z: 20.073}
      rotations: [337.19]
  38: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.107, y: 0, z: 25.605}
      rotations: [292.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.787, y: 0, z: 30.14}
      sizes:
      - !Vector3 {x: 0.859, y: 0.859, z: 0.859}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.779, y: 0, z: 20.461}
      sizes:
      - !Vector3 {x: 0.24, y: 2.155, z: 13.934}
      rotations: [314.13]
      colors:
      - !RGB {r: 222, g: 222, b: 222}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.911, y: 0, z: 28.415}
      sizes:
      - !Vector3 {x: 0.24, y: 2.155, z: 15.308}
      rotations: [67.86]
      colors:
      - !RGB {r: 222, g: 222, b: 222}
  39: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.948, y: 0, z: 16.593}
      rotations: [284.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 3.535, y: 0, z: 22.446}
      sizes:
      - !Vector3 {x: 0.925, y: 0.925, z: 0.925}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 18.411, y: 0, z: 10.011}
      sizes:
      - !Vector3 {x: 1.114, y: 0, z: 18.498}
      rotations: [318.57]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.377, y: 0, z: 26.387}
      sizes:
      - !Vector3 {x: 1.114, y: 0, z: 20.576}
      rotations: [23.4]
