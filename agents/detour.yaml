# The recipe of the built-in agent `detour`. It never sees an X-maze or a tunnel.
# docs/training.md lists every setting and its default.
curriculum: detour
rules: [v4, v1]
steps: 16e6
arenas_per_lesson: 1500
teacher: learnability
curiosity: {kind: forward}  # on the encoder `vae`, pretrained and then frozen
validation: {suite: detour, arenas: 240, every: 2e6}
