# Four glass arms that grow from nothing to the longest that leaves a way round.
courses:
  - {family: x-maze, lessons: 20}
