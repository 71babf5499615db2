// The criteria, in the order of the reports.
import { declare } from '../assignment/assignment';

export const compiles = declare({
  id: 'compiles',
  title: 'Compiles',
  points: 5,
  stage: 1,
  holds: 'There are no syntax or type errors.',
});

export const signatures = declare({
  id: 'signatures',
  title: 'Signatures',
  points: 5,
  stage: 1,
  holds:
    'Both classes are exported by name and implement their interfaces, and a `LifeCell` works with any `Cell` as its neighbour.',
});

export const gridConstruction = declare({
  id: 'grid-construction',
  title: 'Grid construction',
  points: 10,
  stage: 2,
  holds:
    'The grid has `rows` by `cols` dead `LifeCell`s, all distinct, and `cellAt` gives the same one each time.',
});

export const toggle = declare({
  id: 'toggle',
  title: 'toggle',
  points: 5,
  stage: 3,
  holds: 'It flips that cell, and no other.',
});

export const die = declare({
  id: 'die',
  title: 'die',
  points: 5,
  stage: 3,
  holds: 'The cell is dead afterwards, whatever it was.',
});

export const survivalRule = declare({
  id: 'survival-rule',
  title: 'Survival rule',
  points: 10,
  stage: 4,
  holds:
    'A live `LifeCell`, tried with no grid, does the right thing in each of the 256 ways that 8 neighbours can be.',
});

export const birthRule = declare({
  id: 'birth-rule',
  title: 'Birth rule',
  points: 10,
  stage: 4,
  holds: 'A dead `LifeCell`, tried with no grid, does the right thing in each of those 256 ways.',
});

export const planIsPure = declare({
  id: 'plan-is-pure',
  title: 'plan changes nothing',
  points: 10,
  stage: 4,
  holds: '`plan()` on a cell changes no `isAlive()`, and planning twice is the same as planning once.',
});

export const simultaneousUpdate = declare({
  id: 'simultaneous-update',
  title: 'Simultaneous update',
  points: 10,
  stage: 5,
  holds: "The grid's `plan()` changes nothing, and its `act()` moves every cell at once.",
});

export const edgeNeighbours = declare({
  id: 'edge-neighbours',
  title: 'Edge neighbours',
  points: 10,
  stage: 5,
  holds:
    'Each cell is told of just the cells around it, once each, and counts them all: inside, on an edge, in a corner, and on a grid one cell wide.',
  holdsOnTorus:
    'Each cell is told of just the eight cells around it, across the edges too, once each, and counts them all.',
});

export const samples = declare({
  id: 'samples',
  title: 'Sample boards',
  points: 5,
  stage: 5,
  holds: 'The five sample boards run right, cell for cell.',
});

export const anySequence = declare({
  id: 'any-sequence',
  title: 'Any sequence of calls',
  points: 5,
  stage: 5,
  holds:
    'Any mix of edits and steps gives the right result, on several grids at once. A step is `plan()` and then `act()`.',
});

export const privateFields = declare({
  id: 'private-fields',
  title: 'Private fields',
  points: 5,
  stage: 1,
  holds: 'Every instance variable of both classes is `private` or `#`. `protected` is not enough.',
});

export const rulesInCell = declare({
  id: 'rules-in-cell',
  title: 'Rules in LifeCell',
  points: 5,
  stage: 5,
  holds: '`LifeGrid` neither counts neighbours nor decides who lives.',
});

export const CRITERIA = [
  compiles,
  signatures,
  gridConstruction,
  toggle,
  die,
  survivalRule,
  birthRule,
  planIsPure,
  simultaneousUpdate,
  edgeNeighbours,
  samples,
  anySequence,
  privateFields,
  rulesInCell,
];
