# Nine rooms and no food, for scoring exploration by the share of the floor that is covered.
!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions:
      - !Vector3 {x: 4, y: 0, z: 4}
    - !Item
      name: Wall
      positions:
      - !Vector3 {x: 13.33, y: 0, z: 2.6}
      - !Vector3 {x: 13.33, y: 0, z: 13.35}
      - !Vector3 {x: 13.33, y: 0, z: 26.65}
      - !Vector3 {x: 13.33, y: 0, z: 37.4}
      - !Vector3 {x: 2.6, y: 0, z: 13.33}
      - !Vector3 {x: 10.625, y: 0, z: 13.33}
      - !Vector3 {x: 16.05, y: 0, z: 13.33}
      - !Vector3 {x: 23.95, y: 0, z: 13.33}
      - !Vector3 {x: 29.375, y: 0, z: 13.33}
      - !Vector3 {x: 37.4, y: 0, z: 13.33}
      - !Vector3 {x: 26.67, y: 0, z: 2.6}
      - !Vector3 {x: 26.67, y: 0, z: 13.35}
      - !Vector3 {x: 26.67, y: 0, z: 26.65}
      - !Vector3 {x: 26.67, y: 0, z: 37.4}
      - !Vector3 {x: 2.6, y: 0, z: 26.67}
      - !Vector3 {x: 10.625, y: 0, z: 26.67}
      - !Vector3 {x: 16.05, y: 0, z: 26.67}
      - !Vector3 {x: 23.95, y: 0, z: 26.67}
      - !Vector3 {x: 29.375, y: 0, z: 26.67}
      - !Vector3 {x: 37.4, y: 0, z: 26.67}
      sizes:
      - !Vector3 {x: 0.5, y: 4, z: 5.2}
      - !Vector3 {x: 0.5, y: 4, z: 10.3}
      - !Vector3 {x: 0.5, y: 4, z: 10.3}
      - !Vector3 {x: 0.5, y: 4, z: 5.2}
      - !Vector3 {x: 5.2, y: 4, z: 0.5}
      - !Vector3 {x: 4.85, y: 4, z: 0.5}
      - !Vector3 {x: 4.9, y: 4, z: 0.5}
      - !Vector3 {x: 4.9, y: 4, z: 0.5}
      - !Vector3 {x: 4.85, y: 4, z: 0.5}
      - !Vector3 {x: 5.2, y: 4, z: 0.5}
      - !Vector3 {x: 0.5, y: 4, z: 5.2}
      - !Vector3 {x: 0.5, y: 4, z: 10.3}
      - !Vector3 {x: 0.5, y: 4, z: 10.3}
      - !Vector3 {x: 0.5, y: 4, z: 5.2}
      - !Vector3 {x: 5.2, y: 4, z: 0.5}
      - !Vector3 {x: 4.85, y: 4, z: 0.5}
      - !Vector3 {x: 4.9, y: 4, z: 0.5}
      - !Vector3 {x: 4.9, y: 4, z: 0.5}
      - !Vector3 {x: 4.85, y: 4, z: 0.5}
      - !Vector3 {x: 5.2, y: 4, z: 0.5}
      rotations: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      colors:
      - !RGB {r: 217, g: 98, b: 98}
      - !RGB {r: 98, g: 217, b: 109}
      - !RGB {r: 121, g: 98, b: 217}
      - !RGB {r: 217, g: 133, b: 98}
      - !RGB {r: 98, g: 217, b: 145}
      - !RGB {r: 157, g: 98, b: 217}
      - !RGB {r: 217, g: 169, b: 98}
      - !RGB {r: 98, g: 217, b: 181}
      - !RGB {r: 193, g: 98, b: 217}
      - !RGB {r: 217, g: 205, b: 98}
      - !RGB {r: 98, g: 217, b: 217}
      - !RGB {r: 217, g: 98, b: 205}
      - !RGB {r: 193, g: 217, b: 98}
      - !RGB {r: 98, g: 181, b: 217}
      - !RGB {r: 217, g: 98, b: 169}
      - !RGB {r: 157, g: 217, b: 98}
      - !RGB {r: 98, g: 145, b: 217}
      - !RGB {r: 217, g: 98, b: 133}
      - !RGB {r: 121, g: 217, b: 98}
      - !RGB {r: 98, g: 109, b: 217}
