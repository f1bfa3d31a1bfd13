!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.265, y: 0, z: 14.478}
      rotations: [319.9]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.817, y: 0, z: 23.894}
      sizes:
      - !Vector3 {x: 2.136, y: 2.136, z: 2.136}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.959, y: 0, z: 12.648}
      sizes:
      - !Vector3 {x: 0.465, y: 0.614, z: 6.699}
      rotations: [13.66]
      colors:
      - !RGB {r: 198, g: 18, b: 23}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.271, y: 0, z: 19.145}
      sizes:
      - !Vector3 {x: 0.465, y: 0.614, z: 7.945}
      rotations: [38.29]
      colors:
      - !RGB {r: 198, g: 18, b: 23}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.962, y: 0, z: 32.18}
      sizes:
      - !Vector3 {x: 0.465, y: 0.614, z: 12.84}
      rotations: [54.34]
      colors:
      - !RGB {r: 198, g: 18, b: 23}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.87, y: 0, z: 9.811}
      sizes:
      - !Vector3 {x: 0.465, y: 0.614, z: 13.699}
      rotations: [134.83]
      colors:
      - !RGB {r: 198, g: 18, b: 23}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.975, y: 0, z: 19.785}
      sizes:
      - !Vector3 {x: 0.465, y: 0.614, z: 16.216}
      rotations: [88.58]
      colors:
      - !RGB {r: 198, g: 18, b: 23}
  1: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.13, y: 0, z: 8.063}
      rotations: [18.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.13, y: 0, z: 24.496}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.088, y: 0, z: 17.789}
      sizes:
      - !Vector3 {x: 0.831, y: 2.711, z: 8.88}
      rotations: [203.55]
      colors:
      - !RGB {r: 114, g: 28, b: 242}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.045, y: 0, z: 15.365}
      sizes:
      - !Vector3 {x: 0.831, y: 2.711, z: 8.238}
      rotations: [296.85]
      colors:
      - !RGB {r: 114, g: 28, b: 242}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.864, y: 0, z: 10.459}
      sizes:
      - !Vector3 {x: 0.831, y: 2.711, z: 17.391}
      rotations: [254.38]
      colors:
      - !RGB {r: 114, g: 28, b: 242}
  2: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.218, y: 0.257, z: 23.851}
      rotations: [191.38]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.535, y: 0, z: 8.031}
      sizes:
      - !Vector3 {x: 1.186, y: 1.186, z: 1.186}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.777, y: 0, z: 17.813}
      sizes:
      - !Vector3 {x: 1.124, y: 1.994, z: 13.661}
      rotations: [139.34]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.867, y: 0, z: 12.339}
      sizes:
      - !Vector3 {x: 1.124, y: 1.994, z: 16.543}
      rotations: [140.79]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.632, y: 0, z: 20.744}
      sizes:
      - !Vector3 {x: 1.124, y: 1.994, z: 14.891}
      rotations: [319.16]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.979, y: 0, z: 23.184}
      sizes:
      - !Vector3 {x: 1.211, y: 0.257, z: 3.534}
      rotations: [199.76]
      colors:
      - !RGB {r: 144, g: 120, b: 249}
  3: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.306, y: 0, z: 2.147}
      rotations: [0.76]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.367, y: 0, z: 19.706}
      sizes:
      - !Vector3 {x: 1.044, y: 1.044, z: 1.044}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.533, y: 0, z: 13.34}
      sizes:
      - !Vector3 {x: 0.101, y: 1.992, z: 7.61}
      rotations: [313.21]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.014, y: 0, z: 13.815}
      sizes:
      - !Vector3 {x: 0.101, y: 1.992, z: 8.468}
      rotations: [239.65]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.841, y: 0, z: 5.74}
      sizes:
      - !Vector3 {x: 0.101, y: 1.992, z: 15.587}
      rotations: [254.51]
  4: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.524, y: 0, z: 16.236}
      rotations: [94.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.594, y: 0, z: 30.739}
      sizes:
      - !Vector3 {x: 2.283, y: 2.283, z: 2.283}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.478, y: 0, z: 19.665}
      sizes:
      - !Vector3 {x: 0.422, y: 0.613, z: 13.202}
      rotations: [121.25]
      colors:
      - !RGB {r: 56, g: 28, b: 96}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.618, y: 0, z: 25.722}
      sizes:
      - !Vector3 {x: 0.422, y: 0.613, z: 13.147}
      rotations: [141.32]
      colors:
      - !RGB {r: 56, g: 28, b: 96}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.248, y: 0, z: 34.617}
      sizes:
      - !Vector3 {x: 0.422, y: 0.613, z: 13.904}
      rotations: [265.09]
      colors:
      - !RGB {r: 56, g: 28, b: 96}
  5: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.046, y: 0, z: 22.72}
      rotations: [181.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.046, y: 0, z: 10.118}
      sizes:
      - !Vector3 {x: 1.55, y: 1.55, z: 1.55}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.361, y: 0, z: 15.085}
      sizes:
      - !Vector3 {x: 0.436, y: 0.632, z: 7.102}
      rotations: [132.6]
      colors:
      - !RGB {r: 5, g: 165, b: 255}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.937, y: 0, z: 12.434}
      sizes:
      - !Vector3 {x: 0.436, y: 0.632, z: 5.598}
      rotations: [93.61]
      colors:
      - !RGB {r: 5, g: 165, b: 255}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.017, y: 0, z: 19.364}
      sizes:
      - !Vector3 {x: 0.436, y: 0.632, z: 11.765}
      rotations: [135.8]
      colors:
      - !RGB {r: 5, g: 165, b: 255}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.197, y: 0, z: 11.463}
      sizes:
      - !Vector3 {x: 0.436, y: 0.632, z: 13.716}
      rotations: [353.11]
      colors:
      - !RGB {r: 5, g: 165, b: 255}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.755, y: 0, z: 19.208}
      sizes:
      - !Vector3 {x: 0.436, y: 0.632, z: 5.93}
      rotations: [65.11]
      colors:
      - !RGB {r: 5, g: 165, b: 255}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.192, y: 0, z: 23.635}
      sizes:
      - !Vector3 {x: 0.436, y: 0.632, z: 6.34}
      rotations: [334.45]
      colors:
      - !RGB {r: 5, g: 165, b: 255}
  6: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.189, y: 0.698, z: 30.193}
      rotations: [150.04]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.075, y: 0, z: 17.85}
      sizes:
      - !Vector3 {x: 1.795, y: 1.795, z: 1.795}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.832, y: 0, z: 26.26}
      sizes:
      - !Vector3 {x: 0.502, y: 3.611, z: 15.304}
      rotations: [49.45]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.991, y: 0, z: 26.794}
      sizes:
      - !Vector3 {x: 0.502, y: 3.611, z: 7.245}
      rotations: [93.04]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.693, y: 0, z: 29.978}
      sizes:
      - !Vector3 {x: 0.502, y: 3.611, z: 6.193}
      rotations: [356.33]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.737, y: 0, z: 11.034}
      sizes:
      - !Vector3 {x: 0.502, y: 3.611, z: 7.101}
      rotations: [310.85]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.609, y: 0, z: 15.761}
      sizes:
      - !Vector3 {x: 0.502, y: 3.611, z: 6.741}
      rotations: [314.59]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.042, y: 0, z: 30.662}
      sizes:
      - !Vector3 {x: 3.197, y: 0.698, z: 3.014}
      rotations: [162.52]
      colors:
      - !RGB {r: 154, g: 196, b: 106}
  7: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.405, y: 1.449, z: 25.918}
      rotations: [221.6]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.413, y: 0, z: 25.918}
      sizes:
      - !Vector3 {x: 1.016, y: 1.016, z: 1.016}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.931, y: 0, z: 25.592}
      sizes:
      - !Vector3 {x: 1.113, y: 0, z: 12.652}
      rotations: [191.61]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 15.241, y: 0, z: 15.183}
      sizes:
      - !Vector3 {x: 1.113, y: 0, z: 12.688}
      rotations: [61.81]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.789, y: 0, z: 25.918}
      sizes:
      - !Vector3 {x: 2.305, y: 1.449, z: 2.181}
      rotations: [270]
      colors:
      - !RGB {r: 169, g: 131, b: 166}
  8: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.769, y: 0, z: 22.265}
      rotations: [256.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.078, y: 0, z: 12.038}
      sizes:
      - !Vector3 {x: 1.671, y: 1.671, z: 1.671}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.196, y: 0, z: 15.517}
      sizes:
      - !Vector3 {x: 0.562, y: 0.572, z: 22.697}
      rotations: [205.91]
      colors:
      - !RGB {r: 55, g: 1, b: 209}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.563, y: 0, z: 23.716}
      sizes:
      - !Vector3 {x: 0.562, y: 0.572, z: 11.209}
      rotations: [185.36]
      colors:
      - !RGB {r: 55, g: 1, b: 209}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.961, y: 0, z: 15.403}
      sizes:
      - !Vector3 {x: 0.562, y: 0.572, z: 9.305}
      rotations: [237.64]
      colors:
      - !RGB {r: 55, g: 1, b: 209}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.314, y: 0, z: 16.384}
      sizes:
      - !Vector3 {x: 0.562, y: 0.572, z: 9.691}
      rotations: [152.87]
      colors:
      - !RGB {r: 55, g: 1, b: 209}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.457, y: 0, z: 8.267}
      sizes:
      - !Vector3 {x: 0.562, y: 0.572, z: 10.533}
      rotations: [229.32]
      colors:
      - !RGB {r: 55, g: 1, b: 209}
  9: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.501, y: 0, z: 33.833}
      rotations: [63.36]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.765, y: 0, z: 17.522}
      sizes:
      - !Vector3 {x: 1.501, y: 1.501, z: 1.501}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.049, y: 0, z: 23.008}
      sizes:
      - !Vector3 {x: 0.354, y: 3.518, z: 16.452}
      rotations: [236.41]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.593, y: 0, z: 14.816}
      sizes:
      - !Vector3 {x: 0.354, y: 3.518, z: 14.933}
      rotations: [73.61]
  10: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.357, y: 0, z: 30.328}
      rotations: [278.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.02, y: 0, z: 14.92}
      sizes:
      - !Vector3 {x: 1.433, y: 1.433, z: 1.433}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.137, y: 0, z: 26.713}
      sizes:
      - !Vector3 {x: 1.491, y: 0, z: 17.6}
      rotations: [64.01]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.726, y: 0, z: 8.23}
      sizes:
      - !Vector3 {x: 1.491, y: 0, z: 10.417}
      rotations: [318.28]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.368, y: 0, z: 15.684}
      sizes:
      - !Vector3 {x: 1.491, y: 0, z: 8.075}
      rotations: [332.07]
  11: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.408, y: 0, z: 12.16}
      rotations: [14.31]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.505, y: 0, z: 25.738}
      sizes:
      - !Vector3 {x: 1.536, y: 1.536, z: 1.536}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.522, y: 0, z: 13.968}
      sizes:
      - !Vector3 {x: 0.519, y: 4.603, z: 5.392}
      rotations: [24.52]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.129, y: 0, z: 15.14}
      sizes:
      - !Vector3 {x: 0.519, y: 4.603, z: 5.015}
      rotations: [123.84]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.847, y: 0, z: 20.121}
      sizes:
      - !Vector3 {x: 0.519, y: 4.603, z: 14.245}
      rotations: [119.89]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.551, y: 0, z: 30.987}
      sizes:
      - !Vector3 {x: 0.519, y: 4.603, z: 13.296}
      rotations: [272.28]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.796, y: 0, z: 16.044}
      sizes:
      - !Vector3 {x: 0.519, y: 4.603, z: 6.987}
      rotations: [186.38]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.79, y: 0, z: 10.621}
      sizes:
      - !Vector3 {x: 0.519, y: 4.603, z: 6.069}
      rotations: [235.11]
  12: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 16.706, y: 0, z: 8.104}
      rotations: [46.17]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.805, y: 0, z: 20.069}
      sizes:
      - !Vector3 {x: 1.742, y: 1.742, z: 1.742}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.184, y: 0, z: 11.536}
      sizes:
      - !Vector3 {x: 0.256, y: 2.147, z: 16.978}
      rotations: [130.68]
      colors:
      - !RGB {r: 201, g: 163, b: 76}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.622, y: 0, z: 15.006}
      sizes:
      - !Vector3 {x: 0.256, y: 2.147, z: 15.435}
      rotations: [129.43]
      colors:
      - !RGB {r: 201, g: 163, b: 76}
  13: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.527, y: 0, z: 25.247}
      rotations: [259.97]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 4.904, y: 0, z: 23.664}
      sizes:
      - !Vector3 {x: 2.217, y: 2.217, z: 2.217}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 12.961, y: 0, z: 25.098}
      sizes:
      - !Vector3 {x: 0.394, y: 0.705, z: 17.48}
      rotations: [22.02]
      colors:
      - !RGB {r: 88, g: 212, b: 212}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.9, y: 0, z: 24.549}
      sizes:
      - !Vector3 {x: 0.394, y: 0.705, z: 19.572}
      rotations: [25.72]
      colors:
      - !RGB {r: 88, g: 212, b: 212}
  14: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.749, y: 0, z: 32.658}
      rotations: [77.25]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.76, y: 0, z: 21.439}
      sizes:
      - !Vector3 {x: 1.063, y: 1.063, z: 1.063}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.265, y: 0, z: 27.988}
      sizes:
      - !Vector3 {x: 1.134, y: 9.076, z: 17.894}
      rotations: [246.4]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.377, y: 0, z: 23.618}
      sizes:
      - !Vector3 {x: 1.134, y: 9.076, z: 16.654}
      rotations: [227.95]
  15: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.973, y: 0, z: 37.896}
      rotations: [112.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.593, y: 0, z: 22.734}
      sizes:
      - !Vector3 {x: 2.197, y: 2.197, z: 2.197}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 17.965, y: 0, z: 27.372}
      sizes:
      - !Vector3 {x: 1.005, y: 0, z: 17.454}
      rotations: [65.21]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 12.525, y: 0, z: 16.02}
      sizes:
      - !Vector3 {x: 1.005, y: 0, z: 9.056}
      rotations: [333.63]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 6.904, y: 0, z: 21.479}
      sizes:
      - !Vector3 {x: 1.005, y: 0, z: 7.746}
      rotations: [291.23]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.727, y: 0, z: 23.451}
      sizes:
      - !Vector3 {x: 1.005, y: 0, z: 18.559}
      rotations: [10.41]
  16: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.999, y: 0, z: 17.722}
      rotations: [111.44]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.523, y: 0, z: 8.736}
      sizes:
      - !Vector3 {x: 2.255, y: 2.255, z: 2.255}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.809, y: 0, z: 16.483}
      sizes:
      - !Vector3 {x: 0.233, y: 0.588, z: 13.61}
      rotations: [331.78]
      colors:
      - !RGB {r: 169, g: 169, b: 169}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.429, y: 0, z: 29.742}
      sizes:
      - !Vector3 {x: 0.233, y: 0.588, z: 12.823}
      rotations: [96.88]
      colors:
      - !RGB {r: 169, g: 169, b: 169}
  17: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.712, y: 0, z: 24.57}
      rotations: [210.95]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.084, y: 0, z: 23.864}
      sizes:
      - !Vector3 {x: 1.183, y: 1.183, z: 1.183}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.499, y: 0, z: 24.4}
      sizes:
      - !Vector3 {x: 0.656, y: 1.413, z: 15.641}
      rotations: [9.27]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.69, y: 0, z: 19.196}
      sizes:
      - !Vector3 {x: 0.656, y: 1.413, z: 9.954}
      rotations: [12.05]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 13.514, y: 0, z: 28.303}
      sizes:
      - !Vector3 {x: 0.656, y: 1.413, z: 8.432}
      rotations: [343.35]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.166, y: 0, z: 18.734}
      sizes:
      - !Vector3 {x: 0.656, y: 1.413, z: 10.468}
      rotations: [346.73]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.281, y: 0, z: 28.083}
      sizes:
      - !Vector3 {x: 0.656, y: 1.413, z: 8.254}
      rotations: [4.54]
  18: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.307, y: 0.831, z: 19.002}
      rotations: [258.06]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 17.476, y: 0, z: 19.002}
      sizes:
      - !Vector3 {x: 2.14, y: 2.14, z: 2.14}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.178, y: 0, z: 18.635}
      sizes:
      - !Vector3 {x: 1.158, y: 1.321, z: 12.016}
      rotations: [343.28]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.643, y: 0, z: 9.06}
      sizes:
      - !Vector3 {x: 1.158, y: 1.321, z: 10.652}
      rotations: [46.98]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.114, y: 0, z: 30.917}
      sizes:
      - !Vector3 {x: 1.158, y: 1.321, z: 5.294}
      rotations: [99.47]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.755, y: 0, z: 31.596}
      sizes:
      - !Vector3 {x: 1.158, y: 1.321, z: 5.777}
      rotations: [68.12]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.307, y: 0, z: 21.08}
      sizes:
      - !Vector3 {x: 2.556, y: 0.831, z: 5.797}
      rotations: [180]
      colors:
      - !RGB {r: 197, g: 197, b: 197}
  19: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.877, y: 0, z: 15.493}
      rotations: [346.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.433, y: 0, z: 29.598}
      sizes:
      - !Vector3 {x: 1.079, y: 1.079, z: 1.079}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.307, y: 0, z: 22.744}
      sizes:
      - !Vector3 {x: 0.166, y: 1.738, z: 21.63}
      rotations: [293.48]
      colors:
      - !RGB {r: 82, g: 82, b: 82}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.584, y: 0, z: 17.01}
      sizes:
      - !Vector3 {x: 0.166, y: 1.738, z: 11.056}
      rotations: [301.15]
      colors:
      - !RGB {r: 82, g: 82, b: 82}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.982, y: 0, z: 18.422}
      sizes:
      - !Vector3 {x: 0.166, y: 1.738, z: 8.068}
      rotations: [248.83]
      colors:
      - !RGB {r: 82, g: 82, b: 82}
  20: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.268, y: 1.165, z: 16.64}
      rotations: [19.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.803, y: 0, z: 30.518}
      sizes:
      - !Vector3 {x: 0.866, y: 0.866, z: 0.866}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.633, y: 0, z: 20.601}
      sizes:
      - !Vector3 {x: 1.181, y: 8.636, z: 8.719}
      rotations: [291.66]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 8.618, y: 0, z: 24.616}
      sizes:
      - !Vector3 {x: 1.181, y: 8.636, z: 8.995}
      rotations: [301.41]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.218, y: 0, z: 26.455}
      sizes:
      - !Vector3 {x: 1.181, y: 8.636, z: 14.114}
      rotations: [289.91]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.155, y: 0, z: 14.39}
      sizes:
      - !Vector3 {x: 1.181, y: 8.636, z: 7.862}
      rotations: [246.31]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.56, y: 0, z: 8.475}
      sizes:
      - !Vector3 {x: 1.181, y: 8.636, z: 7.455}
      rotations: [174.28]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.83, y: 0, z: 16.769}
      sizes:
      - !Vector3 {x: 3.224, y: 1.165, z: 2.954}
      rotations: [286.45]
      colors:
      - !RGB {r: 171, g: 145, b: 44}
  21: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.92, y: 0, z: 11.7}
      rotations: [54.7]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 23.619, y: 0, z: 18.318}
      sizes:
      - !Vector3 {x: 2.249, y: 2.249, z: 2.249}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.452, y: 0, z: 12.916}
      sizes:
      - !Vector3 {x: 0.23, y: 0.672, z: 20.658}
      rotations: [179.72]
      colors:
      - !RGB {r: 70, g: 70, b: 70}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.661, y: 0, z: 31.457}
      sizes:
      - !Vector3 {x: 0.23, y: 0.672, z: 10.9}
      rotations: [164.98]
      colors:
      - !RGB {r: 70, g: 70, b: 70}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.307, y: 0, z: 23.097}
      sizes:
      - !Vector3 {x: 0.23, y: 0.672, z: 8.759}
      rotations: [133.41]
      colors:
      - !RGB {r: 70, g: 70, b: 70}
  22: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.785, y: 0, z: 10.585}
      rotations: [33.4]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.748, y: 0, z: 25.483}
      sizes:
      - !Vector3 {x: 2.263, y: 2.263, z: 2.263}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.896, y: 0, z: 22.135}
      sizes:
      - !Vector3 {x: 0.181, y: 0.682, z: 19.807}
      rotations: [98.83]
      colors:
      - !RGB {r: 216, g: 191, b: 196}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.309, y: 0, z: 15.057}
      sizes:
      - !Vector3 {x: 0.181, y: 0.682, z: 21.412}
      rotations: [99.65]
      colors:
      - !RGB {r: 216, g: 191, b: 196}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.484, y: 0, z: 8.977}
      sizes:
      - !Vector3 {x: 0.181, y: 0.682, z: 9.281}
      rotations: [333]
      colors:
      - !RGB {r: 216, g: 191, b: 196}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 7.275, y: 0, z: 11.502}
      sizes:
      - !Vector3 {x: 0.181, y: 0.682, z: 8.588}
      rotations: [247.23]
      colors:
      - !RGB {r: 216, g: 191, b: 196}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.388, y: 0, z: 30.473}
      sizes:
      - !Vector3 {x: 0.181, y: 0.682, z: 21.287}
      rotations: [276.98]
      colors:
      - !RGB {r: 216, g: 191, b: 196}
  23: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.101, y: 0, z: 24.985}
      rotations: [208.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.809, y: 0, z: 10.527}
      sizes:
      - !Vector3 {x: 1.83, y: 1.83, z: 1.83}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.304, y: 0, z: 15.073}
      sizes:
      - !Vector3 {x: 0.617, y: 1.138, z: 15.531}
      rotations: [95.83]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 22.93, y: 0, z: 20.384}
      sizes:
      - !Vector3 {x: 0.617, y: 1.138, z: 16.889}
      rotations: [102.93]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.259, y: 0, z: 29.928}
      sizes:
      - !Vector3 {x: 0.617, y: 1.138, z: 15.479}
      rotations: [57.07]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.348, y: 0, z: 5.717}
      sizes:
      - !Vector3 {x: 0.617, y: 1.138, z: 15.027}
      rotations: [283.53]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.953, y: 0, z: 14.28}
      sizes:
      - !Vector3 {x: 0.617, y: 1.138, z: 15.322}
      rotations: [296.69]
  24: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.997, y: 0, z: 17.547}
      rotations: [125.71]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 24.885, y: 0, z: 9.961}
      sizes:
      - !Vector3 {x: 0.861, y: 0.861, z: 0.861}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.717, y: 0, z: 12.61}
      sizes:
      - !Vector3 {x: 1.117, y: 1.184, z: 16.88}
      rotations: [229.17]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 14.995, y: 0, z: 16.277}
      sizes:
      - !Vector3 {x: 1.117, y: 1.184, z: 18.39}
      rotations: [254.43]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.478, y: 0, z: 23.522}
      sizes:
      - !Vector3 {x: 1.117, y: 1.184, z: 15.339}
      rotations: [283]
  25: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.993, y: 0, z: 18.695}
      rotations: [204.16]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.813, y: 0, z: 17.148}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.065, y: 0, z: 16.424}
      sizes:
      - !Vector3 {x: 0.151, y: 3.163, z: 15.9}
      rotations: [159.44]
      colors:
      - !RGB {r: 228, g: 228, b: 228}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.13, y: 0, z: 18.298}
      sizes:
      - !Vector3 {x: 0.151, y: 3.163, z: 15.586}
      rotations: [156.17]
      colors:
      - !RGB {r: 228, g: 228, b: 228}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.382, y: 0, z: 7.548}
      sizes:
      - !Vector3 {x: 0.151, y: 3.163, z: 8.346}
      rotations: [286.87]
      colors:
      - !RGB {r: 228, g: 228, b: 228}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 9.989, y: 0, z: 9.772}
      sizes:
      - !Vector3 {x: 0.151, y: 3.163, z: 8.938}
      rotations: [282.94]
      colors:
      - !RGB {r: 228, g: 228, b: 228}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.538, y: 0, z: 33.147}
      sizes:
      - !Vector3 {x: 0.151, y: 3.163, z: 9.12}
      rotations: [151.12]
      colors:
      - !RGB {r: 228, g: 228, b: 228}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.522, y: 0, z: 27.194}
      sizes:
      - !Vector3 {x: 0.151, y: 3.163, z: 9.114}
      rotations: [246.34]
      colors:
      - !RGB {r: 228, g: 228, b: 228}
  26: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 28.559, y: 0, z: 13.235}
      rotations: [342.49]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 28.559, y: 0, z: 31.055}
      sizes:
      - !Vector3 {x: 1.056, y: 1.056, z: 1.056}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.244, y: 0, z: 22.966}
      sizes:
      - !Vector3 {x: 0.496, y: 3.222, z: 9.462}
      rotations: [227.54]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 32.168, y: 0, z: 15.532}
      sizes:
      - !Vector3 {x: 0.496, y: 3.222, z: 10.339}
      rotations: [138.37]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 29.176, y: 0, z: 27.704}
      sizes:
      - !Vector3 {x: 0.496, y: 3.222, z: 21.717}
      rotations: [37.54]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.142, y: 0, z: 18.964}
      sizes:
      - !Vector3 {x: 0.496, y: 3.222, z: 22.448}
      rotations: [208.86]
  27: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.617, y: 0.632, z: 17.2}
      rotations: [25.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.61, y: 0, z: 17.785}
      sizes:
      - !Vector3 {x: 1.431, y: 1.431, z: 1.431}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.231, y: 0, z: 17.256}
      sizes:
      - !Vector3 {x: 0.936, y: 5.155, z: 18.456}
      rotations: [214.76]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.896, y: 0, z: 26.985}
      sizes:
      - !Vector3 {x: 0.936, y: 5.155, z: 9.156}
      rotations: [108.39]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 35.018, y: 0, z: 28.748}
      sizes:
      - !Vector3 {x: 0.936, y: 5.155, z: 7.514}
      rotations: [36.25]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 6.108, y: 0, z: 13.013}
      sizes:
      - !Vector3 {x: 0.936, y: 5.155, z: 7.68}
      rotations: [50.07]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 9.515, y: 0, z: 19.78}
      sizes:
      - !Vector3 {x: 0.936, y: 5.155, z: 7.906}
      rotations: [4.05]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.123, y: 0, z: 17.251}
      sizes:
      - !Vector3 {x: 1.353, y: 0.632, z: 4.78}
      rotations: [271.97]
      colors:
      - !RGB {r: 136, g: 136, b: 136}
  28: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.163, y: 0, z: 14.672}
      rotations: [127.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.918, y: 0, z: 34.441}
      sizes:
      - !Vector3 {x: 1.703, y: 1.703, z: 1.703}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.195, y: 0, z: 18.208}
      sizes:
      - !Vector3 {x: 1.544, y: 0, z: 20.518}
      rotations: [284.67]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 28.883, y: 0, z: 31.322}
      sizes:
      - !Vector3 {x: 1.544, y: 0, z: 19.992}
      rotations: [301.09]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 32.334, y: 0, z: 22.841}
      sizes:
      - !Vector3 {x: 1.544, y: 0, z: 9.684}
      rotations: [304.35]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 24.333, y: 0, z: 28.649}
      sizes:
      - !Vector3 {x: 1.544, y: 0, z: 10.096}
      rotations: [307.53]
  29: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 32.06, y: 0, z: 16.304}
      rotations: [325.41]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.6, y: 0, z: 32.809}
      sizes:
      - !Vector3 {x: 1.11, y: 1.11, z: 1.11}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.248, y: 0, z: 21.767}
      sizes:
      - !Vector3 {x: 0.628, y: 6.21, z: 12.037}
      rotations: [73.14]
      colors:
      - !RGB {r: 131, g: 173, b: 100}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 32.17, y: 0, z: 25.879}
      sizes:
      - !Vector3 {x: 0.628, y: 6.21, z: 11.192}
      rotations: [65.31]
      colors:
      - !RGB {r: 131, g: 173, b: 100}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.374, y: 0, z: 26.306}
      sizes:
      - !Vector3 {x: 0.628, y: 6.21, z: 21.407}
      rotations: [68.76]
      colors:
      - !RGB {r: 131, g: 173, b: 100}
  30: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 9.399, y: 0, z: 20.695}
      rotations: [124.42]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.135, y: 0, z: 16.285}
      sizes:
      - !Vector3 {x: 0.801, y: 0.801, z: 0.801}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 14.651, y: 0, z: 19.101}
      sizes:
      - !Vector3 {x: 2.241, y: 0, z: 14.006}
      rotations: [228.36]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 9.053, y: 0, z: 24.243}
      sizes:
      - !Vector3 {x: 2.241, y: 0, z: 13.875}
      rotations: [241.48]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 30.129, y: 0, z: 22.552}
      sizes:
      - !Vector3 {x: 2.241, y: 0, z: 6.544}
      rotations: [307.67]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 25.586, y: 0, z: 21.701}
      sizes:
      - !Vector3 {x: 2.241, y: 0, z: 6.911}
      rotations: [214.41]
  31: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.686, y: 0, z: 20.047}
      rotations: [120.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.308, y: 0, z: 34.489}
      sizes:
      - !Vector3 {x: 0.945, y: 0.945, z: 0.945}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 31.658, y: 0, z: 29.625}
      sizes:
      - !Vector3 {x: 0.59, y: 5.382, z: 6.069}
      rotations: [314.89]
      colors:
      - !RGB {r: 11, g: 171, b: 9}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.155, y: 0, z: 33.251}
      sizes:
      - !Vector3 {x: 0.59, y: 5.382, z: 7.039}
      rotations: [293.45]
      colors:
      - !RGB {r: 11, g: 171, b: 9}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 26.566, y: 0, z: 22.87}
      sizes:
      - !Vector3 {x: 0.59, y: 5.382, z: 11.687}
      rotations: [340.4]
      colors:
      - !RGB {r: 11, g: 171, b: 9}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.551, y: 0, z: 24.098}
      sizes:
      - !Vector3 {x: 0.59, y: 5.382, z: 6.346}
      rotations: [152.14]
      colors:
      - !RGB {r: 11, g: 171, b: 9}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.692, y: 0, z: 19.578}
      sizes:
      - !Vector3 {x: 0.59, y: 5.382, z: 5.955}
      rotations: [121.91]
      colors:
      - !RGB {r: 11, g: 171, b: 9}
  32: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.185, y: 0, z: 14.752}
      rotations: [72.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 37.38, y: 0, z: 14.752}
      sizes:
      - !Vector3 {x: 2.448, y: 2.448, z: 2.448}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.775, y: 0, z: 14.977}
      sizes:
      - !Vector3 {x: 0.744, y: 0.676, z: 19.366}
      rotations: [32.63]
      colors:
      - !RGB {r: 143, g: 123, b: 4}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 28.194, y: 0, z: 27.161}
      sizes:
      - !Vector3 {x: 0.744, y: 0.676, z: 9.287}
      rotations: [221.5]
      colors:
      - !RGB {r: 143, g: 123, b: 4}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.318, y: 0, z: 21.303}
      sizes:
      - !Vector3 {x: 0.744, y: 0.676, z: 8.674}
      rotations: [238.22]
      colors:
      - !RGB {r: 143, g: 123, b: 4}
  33: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.774, y: 0, z: 28.401}
      rotations: [161.39]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.774, y: 0, z: 16.021}
      sizes:
      - !Vector3 {x: 1.678, y: 1.678, z: 1.678}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.756, y: 0, z: 21.786}
      sizes:
      - !Vector3 {x: 0.951, y: 0.691, z: 17.303}
      rotations: [61.34]
      colors:
      - !RGB {r: 31, g: 109, b: 15}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 30.832, y: 0, z: 14.791}
      sizes:
      - !Vector3 {x: 0.951, y: 0.691, z: 18.165}
      rotations: [313.37]
      colors:
      - !RGB {r: 31, g: 109, b: 15}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.234, y: 0, z: 33.742}
      sizes:
      - !Vector3 {x: 0.951, y: 0.691, z: 8.348}
      rotations: [118.99]
      colors:
      - !RGB {r: 31, g: 109, b: 15}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 23.563, y: 0, z: 32.093}
      sizes:
      - !Vector3 {x: 0.951, y: 0.691, z: 8.77}
      rotations: [84.25]
      colors:
      - !RGB {r: 31, g: 109, b: 15}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 8.624, y: 0, z: 21.771}
      sizes:
      - !Vector3 {x: 0.951, y: 0.691, z: 16.662}
      rotations: [7.31]
      colors:
      - !RGB {r: 31, g: 109, b: 15}
  34: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.907, y: 0, z: 15.481}
      rotations: [124.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 18.749, y: 0, z: 10.897}
      sizes:
      - !Vector3 {x: 1.297, y: 1.297, z: 1.297}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.222, y: 0, z: 13.199}
      sizes:
      - !Vector3 {x: 0.95, y: 1.528, z: 14.88}
      rotations: [79.93]
      colors:
      - !RGB {r: 230, g: 231, b: 118}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 5.779, y: 0, z: 14.7}
      sizes:
      - !Vector3 {x: 0.95, y: 1.528, z: 15.475}
      rotations: [359.81]
      colors:
      - !RGB {r: 230, g: 231, b: 118}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.966, y: 0, z: 19.472}
      sizes:
      - !Vector3 {x: 0.95, y: 1.528, z: 6.25}
      rotations: [235.48]
      colors:
      - !RGB {r: 230, g: 231, b: 118}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.894, y: 0, z: 19.269}
      sizes:
      - !Vector3 {x: 0.95, y: 1.528, z: 6.743}
      rotations: [298.28]
      colors:
      - !RGB {r: 230, g: 231, b: 118}
  35: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.257, y: 0, z: 6.979}
      rotations: [37.57]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.709, y: 0, z: 14.265}
      sizes:
      - !Vector3 {x: 1.195, y: 1.195, z: 1.195}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 23.793, y: 0, z: 10.272}
      sizes:
      - !Vector3 {x: 1.819, y: 0, z: 17.592}
      rotations: [148.7]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 27.248, y: 0, z: 13.241}
      sizes:
      - !Vector3 {x: 1.819, y: 0, z: 16.522}
      rotations: [152.04]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 29.887, y: 0, z: 23.981}
      sizes:
      - !Vector3 {x: 1.819, y: 0, z: 13.943}
      rotations: [287.63]
  36: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.833, y: 0, z: 10.664}
      rotations: [351.18]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.344, y: 0, z: 24.603}
      sizes:
      - !Vector3 {x: 1.226, y: 1.226, z: 1.226}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.766, y: 0, z: 19.584}
      sizes:
      - !Vector3 {x: 1.161, y: 5.859, z: 8.184}
      rotations: [63.56]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 25.851, y: 0, z: 23.235}
      sizes:
      - !Vector3 {x: 1.161, y: 5.859, z: 7.644}
      rotations: [61.85]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.409, y: 0, z: 13.635}
      sizes:
      - !Vector3 {x: 1.161, y: 5.859, z: 14.841}
      rotations: [73.91]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.695, y: 0, z: 32.952}
      sizes:
      - !Vector3 {x: 1.161, y: 5.859, z: 8.573}
      rotations: [203.13]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.156, y: 0, z: 25.85}
      sizes:
      - !Vector3 {x: 1.161, y: 5.859, z: 6.305}
      rotations: [194.99]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.767, y: 0, z: 18.267}
      sizes:
      - !Vector3 {x: 1.161, y: 5.859, z: 7.537}
      rotations: [155.79]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 11.358, y: 0, z: 11.551}
      sizes:
      - !Vector3 {x: 1.161, y: 5.859, z: 6.549}
      rotations: [215.35]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 30.071, y: 0, z: 10.295}
      sizes:
      - !Vector3 {x: 1.161, y: 5.859, z: 6.368}
      rotations: [265.43]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.129, y: 0, z: 6.556}
      sizes:
      - !Vector3 {x: 1.161, y: 5.859, z: 5.87}
      rotations: [184.18]
  37: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.055, y: 1.477, z: 17.074}
      rotations: [42.78]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.884, y: 0, z: 24.486}
      sizes:
      - !Vector3 {x: 1.296, y: 1.296, z: 1.296}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.838, y: 0, z: 20.221}
      sizes:
      - !Vector3 {x: 0.537, y: 7.257, z: 14.855}
      rotations: [139.08]
      colors:
      - !RGB {r: 120, g: 15, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 14.631, y: 0, z: 5.735}
      sizes:
      - !Vector3 {x: 0.537, y: 7.257, z: 14.283}
      rotations: [258.59]
      colors:
      - !RGB {r: 120, g: 15, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 25.834, y: 0, z: 31.704}
      sizes:
      - !Vector3 {x: 0.537, y: 7.257, z: 7.283}
      rotations: [147.43]
      colors:
      - !RGB {r: 120, g: 15, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.399, y: 0, z: 25.598}
      sizes:
      - !Vector3 {x: 0.537, y: 7.257, z: 6.746}
      rotations: [152.2]
      colors:
      - !RGB {r: 120, g: 15, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 29.875, y: 0, z: 17.777}
      sizes:
      - !Vector3 {x: 0.537, y: 7.257, z: 6.759}
      rotations: [146.8]
      colors:
      - !RGB {r: 120, g: 15, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 33.325, y: 0, z: 11.37}
      sizes:
      - !Vector3 {x: 0.537, y: 7.257, z: 7.675}
      rotations: [156.02]
      colors:
      - !RGB {r: 120, g: 15, b: 64}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.12, y: 0, z: 15.086}
      sizes:
      - !Vector3 {x: 2.053, y: 1.477, z: 6.145}
      rotations: [331.81]
      colors:
      - !RGB {r: 185, g: 193, b: 49}
  38: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 29.618, y: 0, z: 24.339}
      rotations: [231.92]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.034, y: 0, z: 19.233}
      sizes:
      - !Vector3 {x: 0.926, y: 0.926, z: 0.926}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.51, y: 0, z: 20.758}
      sizes:
      - !Vector3 {x: 1.159, y: 1.061, z: 10.439}
      rotations: [137.23]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.509, y: 0, z: 18.04}
      sizes:
      - !Vector3 {x: 1.159, y: 1.061, z: 5.543}
      rotations: [115.73]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.748, y: 0, z: 19.477}
      sizes:
      - !Vector3 {x: 1.159, y: 1.061, z: 5.002}
      rotations: [21.74]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 33.251, y: 0, z: 13.068}
      sizes:
      - !Vector3 {x: 1.159, y: 1.061, z: 12.429}
      rotations: [346.04]
  39: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.603, y: 0, z: 17.819}
      rotations: [33.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.876, y: 0, z: 7.693}
      sizes:
      - !Vector3 {x: 1.509, y: 1.509, z: 1.509}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.865, y: 0, z: 14.017}
      sizes:
      - !Vector3 {x: 0.647, y: 1.629, z: 15.615}
      rotations: [85.75]
      colors:
      - !RGB {r: 140, g: 140, b: 140}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.586, y: 0, z: 30.953}
      sizes:
      - !Vector3 {x: 0.647, y: 1.629, z: 6.826}
      rotations: [199.03]
      colors:
      - !RGB {r: 140, g: 140, b: 140}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.191, y: 0, z: 28.963}
      sizes:
      - !Vector3 {x: 0.647, y: 1.629, z: 6.296}
      rotations: [296.98]
      colors:
      - !RGB {r: 140, g: 140, b: 140}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.375, y: 0, z: 23.268}
      sizes:
      - !Vector3 {x: 0.647, y: 1.629, z: 16.074}
      rotations: [282.46]
      colors:
      - !RGB {r: 140, g: 140, b: 140}
