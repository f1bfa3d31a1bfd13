# One of most things, to look at with `detour show` or to push around with `detour play`.
!ArenaConfig
arenas:
  0: !Arena
    t: 1000
    pass_mark: 1
    items:
    - !Item
      name: Agent
      positions: [!Vector3 {x: 20, y: 0, z: 6}]
      rotations: [0]
    - !Item
      name: Ramp
      positions: [!Vector3 {x: 12, y: 0, z: 20}]
      sizes: [!Vector3 {x: 4, y: 2, z: 8}]
      rotations: [180]
      colors: [!RGB {r: 200, g: 120, b: 200}]
    - !Item
      name: Wall
      positions: [!Vector3 {x: 12, y: 0, z: 26}, !Vector3 {x: 20, y: 6, z: 32}]
      sizes: [!Vector3 {x: 4, y: 2, z: 4}, !Vector3 {x: 6, y: 2, z: 1}]
      rotations: [0, 20]
      colors: [!RGB {r: 90, g: 140, b: 220}, !RGB {r: 220, g: 170, b: 90}]
    - !Item
      name: CylinderTunnelTransparent
      positions: [!Vector3 {x: 28, y: 0, z: 24}]
      sizes: [!Vector3 {x: 5, y: 5, z: 7}]
      rotations: [40]
    - !Item
      name: GoodGoalMulti
      positions: [!Vector3 {x: 12, y: 2, z: 26}, !Vector3 {x: 28, y: 0, z: 24}]
      sizes: [!Vector3 {x: 1.5, y: 1.5, z: 1.5}, !Vector3 {x: 1, y: 1, z: 1}]
    - !Item
      name: BadGoalBounce
      positions: [!Vector3 {x: 30, y: 0, z: 34}]
      sizes: [!Vector3 {x: 2, y: 2, z: 2}]
      rotations: [270]
    - !Item
      name: Cardbox1
      positions: [!Vector3 {x: 19, y: 0, z: 16}, !Vector3 {x: 19, y: 1.5, z: 16}]
      sizes: [!Vector3 {x: 1.5, y: 1.5, z: 1.5}, !Vector3 {x: 1, y: 2, z: 1}]
      rotations: [0, 30]
    - !Item
      name: UObject
      positions: [!Vector3 {x: 23, y: 0, z: 19}]
      sizes: [!Vector3 {x: 2, y: 0.6, z: 3}]
      rotations: [0]
    - !Item
      name: DeathZone
      positions: [!Vector3 {x: 26, y: 0, z: 12}]
      sizes: [!Vector3 {x: 4, y: 0.5, z: 3}]
      rotations: [0]
    - !Item
      name: HotZone
      positions: [!Vector3 {x: 15, y: 0, z: 11}]
      sizes: [!Vector3 {x: 4, y: 0.5, z: 3}]
      rotations: [0]
