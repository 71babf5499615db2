assignment: life-board
rule: B36/S23
edges: wrap
notes: this-term.md
points:
  own-tests: 10
criteria:
  - { id: population, title: Population, points: 6, tests: checks/population.test.ts, hidden: true }
  - { id: style, title: Names and comments, points: 10, manual: true }
