# What `detour demo` trains: the recipe `detour`, shortened, with auxiliary losses.
curriculum: detour
rules: [v4, v1]
steps: 1.4e6
arenas_per_lesson: 300
teacher: learnability
curiosity: {kind: forward}  # on the encoder `vae`, pretrained and then frozen
auxiliary: {food: 0.05, obstacles: 0.05}  # privileged targets, which the policy never reads
validation: {suite: detour}
