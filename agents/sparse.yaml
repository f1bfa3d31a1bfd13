# A task with one distant reward and no easier lessons, to tell whether a bonus helps.
# Its step budget was fixed before any curious agent was run on it.
curriculum: sparse
rules: [v4]
steps: 1e6
curiosity: null
validation: {arenas: 200}
