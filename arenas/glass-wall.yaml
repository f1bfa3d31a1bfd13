# The simplest detour: food in plain sight, behind glass.
!ArenaConfig
arenas:
  0: !Arena
    t: 250
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions: [!Vector3 {x: 20, y: 0, z: 12}]
      rotations: [0]
    - !Item
      name: GoodGoal
      positions: [!Vector3 {x: 20, y: 0, z: 22}]
      sizes: [!Vector3 {x: 1.5, y: 1.5, z: 1.5}]
    - !Item
      name: WallTransparent
      positions: [!Vector3 {x: 20, y: 0, z: 18}]
      sizes: [!Vector3 {x: 12, y: 3, z: 0.5}]
      rotations: [0]
