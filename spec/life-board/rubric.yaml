assignment: life-board
title: LifeBoard
starter: ../../student-template/life-board
stages: [Cell, LifeBoard]
# The boards of most tests are small, so an endless loop can be stopped soon.
steps: 2
criteria:
  - id: compiles
    title: Compiles
    points: 4
    stage: 1
    holds: There are no syntax or type errors.
  - id: signatures
    title: Signatures
    points: 4
    stage: 1
    holds: Both classes are exported by name, with the constructors and public methods of the template.
  - id: size-constructor
    title: Size constructor
    points: 6
    stage: 2
    holds: '`new LifeBoard(w, h)` has `w` columns and `h` rows, all dead.'
    tests: checks/size-constructor.spec.ts
    partial: false
  - id: state-constructor
    title: State constructor
    points: 6
    stage: 2
    holds: '`new LifeBoard(state)` copies the size and the cells. It neither keeps nor changes `state`.'
    tests: checks/state-constructor.spec.ts
    partial: false
  - id: set-state
    title: setState
    points: 5
    stage: 2
    holds: It sets every cell, the dead ones too. It neither keeps nor changes its argument.
    tests: checks/set-state.spec.ts
    partial: false
    needs: [size-constructor]
  - id: get-state
    title: getState
    points: 5
    stage: 2
    holds: It overwrites every entry of the array that it is given, and leaves the board as it was.
    tests: checks/get-state.spec.ts
    partial: false
    needs: [size-constructor]
  - id: toggle-state
    title: toggleState
    points: 5
    stage: 2
    holds: It flips the cell at row `r`, column `c`, and no other.
    tests: checks/toggle-state.spec.ts
    partial: false
    needs: [size-constructor]
  - id: survival-rule
    title: Survival rule
    points: 7
    stage: 1
    holds: A live cell does the right thing in each of the 256 ways that its neighbours can be.
    tests: checks/survival-rule.spec.ts
    partial: false
    needs: [state-constructor, get-state]
    steps: 30
  - id: birth-rule
    title: Birth rule
    points: 7
    stage: 1
    holds: A dead cell does the right thing in each of those 256 ways.
    tests: checks/birth-rule.spec.ts
    partial: false
    needs: [state-constructor, get-state]
    steps: 30
  - id: simultaneous-update
    title: Simultaneous update
    points: 10
    stage: 2
    holds: Every cell's next state depends on the previous generation, and on nothing else.
    tests: checks/simultaneous-update.spec.ts
    partial: false
    needs: [survival-rule, birth-rule]
  - id: edge-neighbours
    title: Edge neighbours
    points: 8
    stage: 2
    holds: >-
      Each cell has just the cells around it as neighbours: inside, on an edge, in a corner, and on a board one cell wide.
    tests: checks/edge-neighbours.spec.ts
    partial: false
    needs: [survival-rule, birth-rule]
  - id: samples
    title: Sample boards
    points: 5
    stage: 2
    holds: The five sample boards run right, cell for cell.
    tests: checks/samples.spec.ts
    partial: false
    as-handed-in: true
    steps: 500
  - id: any-sequence
    title: Any sequence of calls
    points: 4
    stage: 2
    holds: Any mix of calls gives the right result, on several boards at once.
    tests: checks/any-sequence.spec.ts
    partial: false
    as-handed-in: true
    steps: 30
  - id: cell-fields
    title: Cell's fields
    points: 3
    stage: 1
    holds: >-
      `Cell` has a current state, a next state and an array of neighbours, which is filled when the constructor of the
      board ends.
    tests: checks/cell-fields.spec.ts
    partial: false
    design: true
  - id: no-position
    title: No position in Cell
    points: 6
    stage: 2
    holds: >-
      A `Cell` keeps nothing that says where it is, under any name. A number that tells it from the other cells counts as
      that.
    tests: checks/no-position.spec.ts
    partial: false
    design: true
    steps: 10
  - id: private-fields
    title: Private fields
    points: 4
    stage: 1
    holds: Every instance variable of both classes is `private` or `#`. `protected` is not enough.
  - id: cell-grid
    title: Grid of cells
    points: 4
    stage: 2
    holds: The board is a two-dimensional array of `Cell`.
    tests: checks/cell-grid.spec.ts
    partial: false
    design: true
    gate: true
  - id: rules-in-cell
    title: Rules in Cell
    points: 5
    stage: 2
    holds: '`LifeBoard` neither counts neighbours nor decides who lives.'
    tests: checks/rules-in-cell.spec.ts
    partial: false
    design: true
    steps: 30
  - id: shared-construction
    title: Shared construction
    points: 2
    stage: 2
    holds: The two ways of constructing do not repeat the code that builds and wires the cells.
    tests: checks/shared-construction.spec.ts
    partial: false
    design: true
