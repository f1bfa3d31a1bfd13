courses:
- family: null
  arenas: open-field
  options: {}
  lessons: 1
  difficulty:
  - 0.0
  - 1.0
  graded_by: ratio
order: written
teacher: null
