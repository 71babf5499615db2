assignment: life-grid
title: LifeGrid
starter: ../../student-template/life-grid
provided: [Cell.ts, Grid.ts]
stages:
  - A cell that answers isAlive
  - A grid with cellAt
  - toggle and die
  - A cell's addNeighbor, plan and act
  - The grid's wiring, plan and act
# The grids of most tests are small, so an endless loop can be stopped soon.
steps: 2
criteria:
  - id: compiles
    title: Compiles
    points: 5
    stage: 1
    holds: There are no syntax or type errors.
  - id: signatures
    title: Signatures
    points: 5
    stage: 1
    holds: >-
      Both classes are exported by name and implement their interfaces, and a `LifeCell` works with any `Cell` as its
      neighbour.
    tests: checks/signatures.spec.ts
    partial: false
  - id: grid-construction
    title: Grid construction
    points: 10
    stage: 2
    holds: >-
      The grid has `rows` by `cols` dead `LifeCell`s, all distinct, and `cellAt` gives the same one each time.
    tests: checks/grid-construction.spec.ts
    partial: false
  - id: toggle
    title: toggle
    points: 5
    stage: 3
    holds: It flips that cell, and no other.
    tests: checks/toggle.spec.ts
    partial: false
    needs: [grid-construction]
  - id: die
    title: die
    points: 5
    stage: 3
    holds: The cell is dead afterwards, whatever it was.
    tests: checks/die.spec.ts
    partial: false
    needs: [toggle]
  - id: survival-rule
    title: Survival rule
    points: 10
    stage: 4
    holds: A live `LifeCell`, tried with no grid, does the right thing in each of the 256 ways that 8 neighbours can be.
    tests: checks/survival-rule.spec.ts
    partial: false
    needs: [toggle]
  - id: birth-rule
    title: Birth rule
    points: 10
    stage: 4
    holds: A dead `LifeCell`, tried with no grid, does the right thing in each of those 256 ways.
    tests: checks/birth-rule.spec.ts
    partial: false
  - id: plan-is-pure
    title: plan changes nothing
    points: 10
    stage: 4
    holds: '`plan()` on a cell changes no `isAlive()`, and planning twice is the same as planning once.'
    tests: checks/plan-is-pure.spec.ts
    partial: false
    needs: [survival-rule, birth-rule]
  - id: simultaneous-update
    title: Simultaneous update
    points: 10
    stage: 5
    holds: The grid's `plan()` changes nothing, and its `act()` moves every cell at once.
    tests: checks/simultaneous-update.spec.ts
    partial: false
    needs: [survival-rule, birth-rule]
  - id: edge-neighbours
    title: Edge neighbours
    points: 10
    stage: 5
    holds: >-
      Each cell is told of just the cells around it, once each, and counts them all: inside, on an edge, in a corner, and on
      a grid one cell wide.
    tests: checks/edge-neighbours.spec.ts
    partial: false
    needs: [survival-rule, birth-rule]
  - id: samples
    title: Sample boards
    points: 5
    stage: 5
    holds: The five sample boards run right, cell for cell.
    tests: checks/samples.spec.ts
    partial: false
    as-handed-in: true
    steps: 500
  - id: any-sequence
    title: Any sequence of calls
    points: 5
    stage: 5
    holds: >-
      Any mix of edits and steps gives the right result, on several grids at once. A step is `plan()` and then `act()`.
    tests: checks/any-sequence.spec.ts
    partial: false
    as-handed-in: true
    steps: 30
  - id: private-fields
    title: Private fields
    points: 5
    stage: 1
    holds: Every instance variable of both classes is `private` or `#`. `protected` is not enough.
  - id: rules-in-cell
    title: Rules in LifeCell
    points: 5
    stage: 5
    holds: '`LifeGrid` neither counts neighbours nor decides who lives.'
    tests: checks/rules-in-cell.spec.ts
    partial: false
    design: true
    steps: 30
