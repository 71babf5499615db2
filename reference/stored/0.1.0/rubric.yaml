assignment: life-board
gate: false
seed: 7
points:
  birth-rule: 9.5
