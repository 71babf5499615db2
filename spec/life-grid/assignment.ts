import { exported, type Assignment } from '../assignment';
import { CONWAY } from '../life/model';
import type { Signature } from '../subject';
import { asCode } from './code';

function methods(face: 'Cell' | 'Grid', ...names: string[]): Signature[] {
  return names.map((name) => ({
    name,
    usage: `const ${name}${face}: Pick<import('./${face}').${face}, '${name}'> = {} as Life${face};`,
    wanted: `a public method ${name} in Life${face}, as ${face}.ts declares it`,
  }));
}

export const lifeGrid: Assignment = {
  id: 'life-grid',
  title: 'LifeGrid',
  rule: CONWAY,
  classes: { cell: 'LifeCell', board: 'LifeGrid' },
  provided: ['Cell.ts', 'Grid.ts'],
  look: 'squares',
  asCode,
  signatures: [
    exported('LifeCell'),
    exported('LifeGrid'),
    {
      name: 'constructor',
      usage: 'new LifeCell();',
      wanted: 'a LifeCell that can be made with no arguments',
    },
    {
      name: 'constructor',
      usage: 'new LifeGrid(2, 3);',
      wanted: 'constructor(rows: number, cols: number) in LifeGrid',
    },
    ...methods('Cell', 'isAlive', 'toggle', 'die', 'addNeighbor', 'plan', 'act'),
    ...methods('Grid', 'cellAt', 'plan', 'act'),
  ],
  stages: [
    'A cell that answers isAlive',
    'A grid with cellAt',
    'toggle and die',
    "A cell's addNeighbor, plan and act",
    "The grid's wiring, plan and act",
  ],
  // prettier-ignore
  criteria: [
    { id: 'compiles', title: 'Compiles', points: 5, stage: 1,
      holds: 'There are no syntax or type errors.' },
    { id: 'signatures', title: 'Signatures', points: 5, stage: 1,
      holds: 'Both classes are exported by name and implement their interfaces, and a `LifeCell` works with any `Cell` as its neighbour.' },
    { id: 'grid-construction', title: 'Grid construction', points: 10, stage: 2,
      holds: 'The grid has `rows` by `cols` dead `LifeCell`s, all distinct, and `cellAt` gives the same one each time.' },
    { id: 'toggle', title: 'toggle', points: 5, stage: 3,
      holds: 'It flips that cell, and no other.' },
    { id: 'die', title: 'die', points: 5, stage: 3,
      holds: 'The cell is dead afterwards, whatever it was.' },
    { id: 'survival-rule', title: 'Survival rule', points: 10, stage: 4,
      holds: 'A live `LifeCell`, tried with no grid, does the right thing in each of the 256 ways that 8 neighbours can be.' },
    { id: 'birth-rule', title: 'Birth rule', points: 10, stage: 4,
      holds: 'A dead `LifeCell`, tried with no grid, does the right thing in each of those 256 ways.' },
    { id: 'plan-is-pure', title: 'plan changes nothing', points: 10, stage: 4,
      holds: '`plan()` on a cell changes no `isAlive()`, and planning twice is the same as planning once.' },
    { id: 'simultaneous-update', title: 'Simultaneous update', points: 10, stage: 5,
      holds: "The grid's `plan()` changes nothing, and its `act()` moves every cell at once." },
    { id: 'edge-neighbours', title: 'Edge neighbours', points: 10, stage: 5,
      holds: 'Each cell is told of just the cells around it, once each, and counts them all: inside, on an edge, in a corner, and on a grid one cell wide.' },
    { id: 'samples', title: 'Sample boards', points: 5, stage: 5,
      holds: 'The five sample boards run right, cell for cell.' },
    { id: 'any-sequence', title: 'Any sequence of calls', points: 5, stage: 5,
      holds: 'Any mix of edits and steps gives the right result, on several grids at once. A step is `plan()` and then `act()`.' },
    { id: 'private-fields', title: 'Private fields', points: 5, stage: 1,
      holds: 'Every instance variable of both classes is `private` or `#`. `protected` is not enough.' },
    { id: 'rules-in-cell', title: 'Rules in LifeCell', points: 5, stage: 5,
      holds: '`LifeGrid` neither counts neighbours nor decides who lives.' },
  ],
};
