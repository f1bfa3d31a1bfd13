# Large food at a random place. The agent has only to find it and drive there.
!ArenaConfig
arenas:
  0: !Arena
    t: 100
    pass_mark: 0
    items:
    - !Item
      name: Agent
      positions: [!Vector3 {x: 20, y: 0, z: 20}]
    - !Item
      name: GoodGoal
      sizes: [!Vector3 {x: 3, y: 3, z: 3}]
