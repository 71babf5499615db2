// The criteria, in the order of the reports.
import { declare } from '../assignment/assignment';

export const compiles = declare({
  id: 'compiles',
  title: 'Compiles',
  points: 4,
  stage: 1,
  holds: 'There are no syntax or type errors.',
});

export const signatures = declare({
  id: 'signatures',
  title: 'Signatures',
  points: 4,
  stage: 1,
  holds: 'Both classes are exported by name, with the constructors and public methods of the template.',
});

export const sizeConstructor = declare({
  id: 'size-constructor',
  title: 'Size constructor',
  points: 6,
  stage: 2,
  holds: '`new LifeBoard(w, h)` has `w` columns and `h` rows, all dead.',
});

export const stateConstructor = declare({
  id: 'state-constructor',
  title: 'State constructor',
  points: 6,
  stage: 2,
  holds: '`new LifeBoard(state)` copies the size and the cells. It neither keeps nor changes `state`.',
});

export const setState = declare({
  id: 'set-state',
  title: 'setState',
  points: 5,
  stage: 2,
  holds: 'It sets every cell, the dead ones too. It neither keeps nor changes its argument.',
});

export const getState = declare({
  id: 'get-state',
  title: 'getState',
  points: 5,
  stage: 2,
  holds: 'It overwrites every entry of the array that it is given, and leaves the board as it was.',
});

export const toggleState = declare({
  id: 'toggle-state',
  title: 'toggleState',
  points: 5,
  stage: 2,
  holds: 'It flips the cell at row `r`, column `c`, and no other.',
});

export const survivalRule = declare({
  id: 'survival-rule',
  title: 'Survival rule',
  points: 7,
  stage: 1,
  holds: 'A live cell does the right thing in each of the 256 ways that its neighbours can be.',
});

export const birthRule = declare({
  id: 'birth-rule',
  title: 'Birth rule',
  points: 7,
  stage: 1,
  holds: 'A dead cell does the right thing in each of those 256 ways.',
});

export const simultaneousUpdate = declare({
  id: 'simultaneous-update',
  title: 'Simultaneous update',
  points: 10,
  stage: 2,
  holds: "Every cell's next state depends on the previous generation, and on nothing else.",
});

export const edgeNeighbours = declare({
  id: 'edge-neighbours',
  title: 'Edge neighbours',
  points: 8,
  stage: 2,
  holds:
    'Each cell has just the cells around it as neighbours: inside, on an edge, in a corner, and on a board one cell wide.',
  holdsOnTorus: 'Each cell has just the eight cells around it as neighbours, across the edges too.',
});

export const samples = declare({
  id: 'samples',
  title: 'Sample boards',
  points: 5,
  stage: 2,
  holds: 'The five sample boards run right, cell for cell.',
});

export const anySequence = declare({
  id: 'any-sequence',
  title: 'Any sequence of calls',
  points: 4,
  stage: 2,
  holds: 'Any mix of calls gives the right result, on several boards at once.',
});

export const cellFields = declare({
  id: 'cell-fields',
  title: "Cell's fields",
  points: 3,
  stage: 1,
  holds:
    '`Cell` has a current state, a next state and an array of neighbours, which is filled when the constructor of the board ends.',
});

export const noPosition = declare({
  id: 'no-position',
  title: 'No position in Cell',
  points: 6,
  stage: 2,
  holds:
    'A `Cell` keeps nothing that says where it is, under any name. A number that tells it from the other cells counts as that.',
});

export const privateFields = declare({
  id: 'private-fields',
  title: 'Private fields',
  points: 4,
  stage: 1,
  holds: 'Every instance variable of both classes is `private` or `#`. `protected` is not enough.',
});

export const cellGrid = declare({
  id: 'cell-grid',
  title: 'Grid of cells',
  points: 4,
  stage: 2,
  gate: true,
  holds: 'The board is a two-dimensional array of `Cell`.',
});

export const rulesInCell = declare({
  id: 'rules-in-cell',
  title: 'Rules in Cell',
  points: 5,
  stage: 2,
  holds: '`LifeBoard` neither counts neighbours nor decides who lives.',
});

export const sharedConstruction = declare({
  id: 'shared-construction',
  title: 'Shared construction',
  points: 2,
  stage: 2,
  holds: 'The two ways of constructing do not repeat the code that builds and wires the cells.',
});

export const CRITERIA = [
  compiles,
  signatures,
  sizeConstructor,
  stateConstructor,
  setState,
  getState,
  toggleState,
  survivalRule,
  birthRule,
  simultaneousUpdate,
  edgeNeighbours,
  samples,
  anySequence,
  cellFields,
  noPosition,
  privateFields,
  cellGrid,
  rulesInCell,
  sharedConstruction,
];
