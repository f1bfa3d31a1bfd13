!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.46, y: 0, z: 34.609}
      rotations: [230.21]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 7.114, y: 0, z: 25.716}
      sizes:
      - !Vector3 {x: 2.174, y: 2.174, z: 2.174}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.417, y: 0, z: 31.796}
      sizes:
      - !Vector3 {x: 0.165, y: 8.938, z: 28.557}
      rotations: [98.06]
  1: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 15.096, y: 0, z: 23.375}
      rotations: [176.29]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.981, y: 0, z: 7.59}
      sizes:
      - !Vector3 {x: 1.263, y: 1.263, z: 1.263}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 19.463, y: 0, z: 17.617}
      sizes:
      - !Vector3 {x: 0.122, y: 4.9, z: 28.158}
      rotations: [90]
  2: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.582, y: 0, z: 20.403}
      rotations: [51.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.952, y: 0, z: 26.235}
      sizes:
      - !Vector3 {x: 1.644, y: 1.644, z: 1.644}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.53, y: 0, z: 25.381}
      sizes:
      - !Vector3 {x: 0.762, y: 0.676, z: 21.35}
      rotations: [303.78]
      colors:
      - !RGB {r: 3, g: 125, b: 142}
  3: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 6.809, y: 0.605, z: 19.919}
      rotations: [94.2]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.539, y: 0, z: 22.328}
      sizes:
      - !Vector3 {x: 1.043, y: 1.043, z: 1.043}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 16.075, y: 0, z: 24.981}
      sizes:
      - !Vector3 {x: 2.12, y: 0, z: 20.006}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 6.805, y: 0, z: 20.638}
      sizes:
      - !Vector3 {x: 1.727, y: 0.605, z: 11.524}
      rotations: [359.74]
      colors:
      - !RGB {r: 188, g: 106, b: 151}
  4: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.128, y: 0, z: 27.836}
      rotations: [134.66]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.004, y: 0, z: 18.033}
      sizes:
      - !Vector3 {x: 0.804, y: 0.804, z: 0.804}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 26.327, y: 0, z: 24.224}
      sizes:
      - !Vector3 {x: 1.195, y: 7.078, z: 25.8}
      rotations: [192.66]
  5: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.444, y: 0, z: 30.717}
      rotations: [225.47]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.911, y: 0, z: 26.188}
      sizes:
      - !Vector3 {x: 1.244, y: 1.244, z: 1.244}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.171, y: 0, z: 30.113}
      sizes:
      - !Vector3 {x: 0.242, y: 4.9, z: 16.087}
      rotations: [327.76]
      colors:
      - !RGB {r: 241, g: 95, b: 98}
  6: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.002, y: 0, z: 17.65}
      rotations: [105.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.147, y: 0, z: 16.792}
      sizes:
      - !Vector3 {x: 0.876, y: 0.876, z: 0.876}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 26.1, y: 0, z: 18.509}
      sizes:
      - !Vector3 {x: 1.263, y: 0, z: 17.336}
      rotations: [8.04]
  7: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 22.11, y: 0.45, z: 12.108}
      rotations: [72.02]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 33.705, y: 0, z: 16.698}
      sizes:
      - !Vector3 {x: 2.297, y: 2.297, z: 2.297}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.828, y: 0, z: 13.55}
      sizes:
      - !Vector3 {x: 0.869, y: 0.638, z: 19.187}
      rotations: [170.53]
      colors:
      - !RGB {r: 100, g: 102, b: 150}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.624, y: 0, z: 11.519}
      sizes:
      - !Vector3 {x: 1.464, y: 0.45, z: 4.729}
      rotations: [68.4]
      colors:
      - !RGB {r: 73, g: 122, b: 71}
  8: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.381, y: 0, z: 26.833}
      rotations: [350.24]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 35.04, y: 0, z: 29.767}
      sizes:
      - !Vector3 {x: 0.824, y: 0.824, z: 0.824}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.979, y: 0, z: 20.718}
      sizes:
      - !Vector3 {x: 0.332, y: 3.464, z: 32.49}
      rotations: [0]
  9: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.67, y: 1.268, z: 25.649}
      rotations: [261.53]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 11.12, y: 0, z: 24.813}
      sizes:
      - !Vector3 {x: 2.471, y: 2.471, z: 2.471}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.613, y: 0, z: 23.806}
      sizes:
      - !Vector3 {x: 1.045, y: 0.694, z: 18.863}
      rotations: [0]
      colors:
      - !RGB {r: 194, g: 5, b: 5}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 27.667, y: 0, z: 25.692}
      sizes:
      - !Vector3 {x: 1.27, y: 1.268, z: 4.631}
      rotations: [177.11]
      colors:
      - !RGB {r: 65, g: 65, b: 65}
  10: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.007, y: 0, z: 16.033}
      rotations: [186.07]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.498, y: 0, z: 10.698}
      sizes:
      - !Vector3 {x: 1.802, y: 1.802, z: 1.802}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 15.067, y: 0, z: 12.886}
      sizes:
      - !Vector3 {x: 0.217, y: 1.502, z: 22.669}
      rotations: [67.3]
      colors:
      - !RGB {r: 58, g: 58, b: 58}
  11: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 14.133, y: 0, z: 24.746}
      rotations: [99.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 29.835, y: 0, z: 22.441}
      sizes:
      - !Vector3 {x: 1.36, y: 1.36, z: 1.36}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.738, y: 0, z: 22.891}
      sizes:
      - !Vector3 {x: 2.398, y: 0, z: 16.35}
      rotations: [0]
  12: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.798, y: 1.483, z: 7.061}
      rotations: [341.37]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.825, y: 0, z: 19.391}
      sizes:
      - !Vector3 {x: 1.415, y: 1.415, z: 1.415}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.806, y: 0, z: 18.755}
      sizes:
      - !Vector3 {x: 0.514, y: 6.653, z: 29.524}
      rotations: [63.35]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.378, y: 0, z: 6.824}
      sizes:
      - !Vector3 {x: 3.004, y: 1.483, z: 10.918}
      rotations: [240.51]
      colors:
      - !RGB {r: 60, g: 186, b: 86}
  13: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.993, y: 0, z: 29.209}
      rotations: [51.23]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.91, y: 0, z: 33.593}
      sizes:
      - !Vector3 {x: 1.285, y: 1.285, z: 1.285}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 12.596, y: 0, z: 28.884}
      sizes:
      - !Vector3 {x: 0.333, y: 4.868, z: 18.38}
      rotations: [300.75]
  14: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.514, y: 0, z: 34.561}
      rotations: [244.96]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.608, y: 0, z: 27.064}
      sizes:
      - !Vector3 {x: 2.149, y: 2.149, z: 2.149}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 20.018, y: 0, z: 29.422}
      sizes:
      - !Vector3 {x: 0.767, y: 1.935, z: 23.203}
      rotations: [293.78]
  15: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.857, y: 0, z: 19.287}
      rotations: [143.34]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.792, y: 0, z: 6.826}
      sizes:
      - !Vector3 {x: 1.33, y: 1.33, z: 1.33}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.826, y: 0, z: 12.145}
      sizes:
      - !Vector3 {x: 2.373, y: 0, z: 20.575}
      rotations: [100.97]
  16: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.726, y: 0, z: 15.324}
      rotations: [327.84]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 14.379, y: 0, z: 30.335}
      sizes:
      - !Vector3 {x: 1.527, y: 1.527, z: 1.527}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 20.764, y: 0, z: 22.66}
      sizes:
      - !Vector3 {x: 0.648, y: 0.561, z: 20.656}
      rotations: [270]
      colors:
      - !RGB {r: 53, g: 168, b: 106}
  17: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 10.273, y: 0, z: 13.637}
      rotations: [78.5]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.481, y: 0, z: 13.01}
      sizes:
      - !Vector3 {x: 2.46, y: 2.46, z: 2.46}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.241, y: 0, z: 17.559}
      sizes:
      - !Vector3 {x: 0.686, y: 0.655, z: 20.025}
      rotations: [328.01]
      colors:
      - !RGB {r: 149, g: 196, b: 144}
  18: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 30.617, y: 0, z: 33.353}
      rotations: [195.26]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.259, y: 0, z: 23.218}
      sizes:
      - !Vector3 {x: 0.806, y: 0.806, z: 0.806}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 22.782, y: 0, z: 26.263}
      sizes:
      - !Vector3 {x: 0.89, y: 1.532, z: 21.419}
      rotations: [90]
      colors:
      - !RGB {r: 117, g: 117, b: 117}
  19: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.53, y: 0, z: 38.603}
      rotations: [185.56]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 19.753, y: 0, z: 24.985}
      sizes:
      - !Vector3 {x: 0.817, y: 0.817, z: 0.817}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.442, y: 0, z: 31.523}
      sizes:
      - !Vector3 {x: 0.733, y: 2.851, z: 23.036}
      rotations: [294.17]
  20: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 23.584, y: 0, z: 11.394}
      rotations: [213.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 36.5, y: 0, z: 14.065}
      sizes:
      - !Vector3 {x: 1.674, y: 1.674, z: 1.674}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 28.434, y: 0, z: 15.253}
      sizes:
      - !Vector3 {x: 0.704, y: 1.427, z: 26.83}
      rotations: [148.37]
  21: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 20.378, y: 1.164, z: 9.536}
      rotations: [353.15]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 15.425, y: 0, z: 22.042}
      sizes:
      - !Vector3 {x: 0.809, y: 0.809, z: 0.809}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.68, y: 0, z: 17.052}
      sizes:
      - !Vector3 {x: 0.648, y: 5.961, z: 26.181}
      rotations: [252.1]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 19.263, y: 0, z: 7.901}
      sizes:
      - !Vector3 {x: 1.337, y: 1.164, z: 7.597}
      rotations: [214.29]
      colors:
      - !RGB {r: 44, g: 240, b: 226}
  22: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 21.621, y: 0, z: 17.919}
      rotations: [136.62]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 26.538, y: 0, z: 10.087}
      sizes:
      - !Vector3 {x: 1.481, y: 1.481, z: 1.481}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 17.914, y: 0, z: 14.663}
      sizes:
      - !Vector3 {x: 0.242, y: 1.713, z: 28.234}
      rotations: [270]
      colors:
      - !RGB {r: 13, g: 112, b: 67}
  23: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.589, y: 0, z: 19.277}
      rotations: [223.72]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.041, y: 0, z: 15.133}
      sizes:
      - !Vector3 {x: 1.079, y: 1.079, z: 1.079}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 15.262, y: 0, z: 20.693}
      sizes:
      - !Vector3 {x: 0.254, y: 5.798, z: 18.185}
      rotations: [180]
  24: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 17.283, y: 0, z: 23.624}
      rotations: [115.86]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 12.069, y: 0, z: 14.354}
      sizes:
      - !Vector3 {x: 0.811, y: 0.811, z: 0.811}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 17.395, y: 0, z: 22.057}
      sizes:
      - !Vector3 {x: 0.959, y: 4.538, z: 25.349}
      rotations: [297.14]
  25: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 25.639, y: 0, z: 10.476}
      rotations: [350.53]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.522, y: 0, z: 20.23}
      sizes:
      - !Vector3 {x: 0.917, y: 0.917, z: 0.917}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.054, y: 0, z: 12.38}
      sizes:
      - !Vector3 {x: 0.471, y: 3.323, z: 30.509}
      rotations: [61.8]
      colors:
      - !RGB {r: 89, g: 89, b: 89}
  26: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 12.461, y: 0, z: 18.559}
      rotations: [231.88]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.096, y: 0, z: 23.967}
      sizes:
      - !Vector3 {x: 1.359, y: 1.359, z: 1.359}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 20.318, y: 0, z: 17.931}
      sizes:
      - !Vector3 {x: 1.817, y: 0, z: 27.703}
      rotations: [0]
  27: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.283, y: 0, z: 16.244}
      rotations: [55.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 34.039, y: 0, z: 20.937}
      sizes:
      - !Vector3 {x: 0.92, y: 0.92, z: 0.92}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 27.648, y: 0, z: 19.846}
      sizes:
      - !Vector3 {x: 0.937, y: 2.055, z: 28.791}
      rotations: [0.99]
  28: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 24.707, y: 0.383, z: 16.013}
      rotations: [96.77]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 25.516, y: 0, z: 27.636}
      sizes:
      - !Vector3 {x: 0.932, y: 0.932, z: 0.932}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 21.827, y: 0, z: 24.889}
      sizes:
      - !Vector3 {x: 1.089, y: 1.171, z: 17.849}
      rotations: [88]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 24.682, y: 0, z: 15.645}
      sizes:
      - !Vector3 {x: 2.926, y: 0.383, z: 2.138}
      rotations: [3.98]
      colors:
      - !RGB {r: 142, g: 24, b: 45}
  29: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 18.911, y: 0, z: 14.467}
      rotations: [53.85]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 30.756, y: 0, z: 20.528}
      sizes:
      - !Vector3 {x: 0.806, y: 0.806, z: 0.806}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.575, y: 0, z: 17.199}
      sizes:
      - !Vector3 {x: 2.104, y: 0, z: 22.972}
      rotations: [138.98]
  30: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 7.653, y: 0, z: 28.855}
      rotations: [330.28]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 16.586, y: 0, z: 25.535}
      sizes:
      - !Vector3 {x: 0.859, y: 0.859, z: 0.859}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 16.541, y: 0, z: 28.867}
      sizes:
      - !Vector3 {x: 0.574, y: 1.073, z: 23.479}
      rotations: [234.86]
  31: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 19.181, y: 1.129, z: 20.033}
      rotations: [17.67]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 20.189, y: 0, z: 31.642}
      sizes:
      - !Vector3 {x: 0.961, y: 0.961, z: 0.961}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.315, y: 0, z: 24.209}
      sizes:
      - !Vector3 {x: 0.546, y: 1.037, z: 21.98}
      rotations: [284.91]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 16.42, y: 0, z: 20.273}
      sizes:
      - !Vector3 {x: 2.451, y: 1.129, z: 7.262}
      rotations: [274.96]
      colors:
      - !RGB {r: 131, g: 131, b: 131}
  32: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 33.168, y: 0, z: 3.741}
      rotations: [342.82]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.731, y: 0, z: 19.69}
      sizes:
      - !Vector3 {x: 1.632, y: 1.632, z: 1.632}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 21.301, y: 0, z: 9.842}
      sizes:
      - !Vector3 {x: 0.614, y: 0.617, z: 32.467}
      rotations: [248.11]
      colors:
      - !RGB {r: 153, g: 132, b: 153}
  33: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.651, y: 0, z: 36.425}
      rotations: [204.43]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 21.951, y: 0, z: 26.693}
      sizes:
      - !Vector3 {x: 1.571, y: 1.571, z: 1.571}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 24.297, y: 0, z: 31.807}
      sizes:
      - !Vector3 {x: 0.493, y: 1.407, z: 20.149}
      rotations: [283.08]
  34: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 27.132, y: 0, z: 5.483}
      rotations: [310.3]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.372, y: 0, z: 11.592}
      sizes:
      - !Vector3 {x: 1.392, y: 1.392, z: 1.392}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 21.925, y: 0, z: 7.908}
      sizes:
      - !Vector3 {x: 1.213, y: 0, z: 23.977}
      rotations: [270]
  35: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 8.675, y: 0, z: 11.177}
      rotations: [60.69]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 27.845, y: 0, z: 18.632}
      sizes:
      - !Vector3 {x: 1.869, y: 1.869, z: 1.869}
      rotations: [0]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 18.802, y: 0, z: 18.158}
      sizes:
      - !Vector3 {x: 0.761, y: 0.56, z: 24.861}
      rotations: [0]
      colors:
      - !RGB {r: 203, g: 203, b: 203}
  36: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 26.184, y: 0, z: 16.884}
      rotations: [140.98]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 32.879, y: 0, z: 10.092}
      sizes:
      - !Vector3 {x: 2.076, y: 2.076, z: 2.076}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 23.86, y: 0, z: 10.668}
      sizes:
      - !Vector3 {x: 0.255, y: 1, z: 26.475}
      rotations: [239.11]
  37: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 13.286, y: 0, z: 15.935}
      rotations: [75.09]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.615, y: 0, z: 15.288}
      sizes:
      - !Vector3 {x: 0.905, y: 0.905, z: 0.905}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 18.12, y: 0, z: 13.926}
      sizes:
      - !Vector3 {x: 0.393, y: 1.198, z: 20.427}
      rotations: [143.98]
  38: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 11.371, y: 1.316, z: 15.306}
      rotations: [114.08]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 22.515, y: 0, z: 6.889}
      sizes:
      - !Vector3 {x: 2.002, y: 2.002, z: 2.002}
      rotations: [0]
    - !Item
      name: DeathZone
      positions:
      - !Vector3 {x: 22.303, y: 0, z: 11.641}
      sizes:
      - !Vector3 {x: 2.283, y: 0, z: 23.457}
      rotations: [57.37]
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 11.455, y: 0, z: 15.906}
      sizes:
      - !Vector3 {x: 2.221, y: 1.316, z: 10.688}
      rotations: [7.93]
      colors:
      - !RGB {r: 47, g: 71, b: 149}
  39: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4.663, y: 0, z: 20.029}
      rotations: [74.13]
    - !Item
      name: GoodGoal
      positions:
      - !Vector3 {x: 13.963, y: 0, z: 24.989}
      sizes:
      - !Vector3 {x: 1.167, y: 1.167, z: 1.167}
      rotations: [0]
    - !Item
      name: WallTransparent
      positions:
      - !Vector3 {x: 10.111, y: 0, z: 27.316}
      sizes:
      - !Vector3 {x: 0.606, y: 2.912, z: 17.753}
      rotations: [155.47]
