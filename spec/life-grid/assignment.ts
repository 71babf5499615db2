import { exported, type Assignment } from '../assignment/assignment';
import { CONWAY } from '../life/game';
import type { Signature } from '../observe/subject';
import { asCode } from './code';
import { CRITERIA } from './criteria';

function methods(face: 'Cell' | 'Grid', ...names: string[]): Signature[] {
  return names.map((name) => ({
    name,
    owner: `Life${face}`,
    usage: `const ${name}${face}: Pick<import('./${face}').${face}, '${name}'> = {} as Life${face};`,
    wanted: `a public method ${name} in Life${face}, as ${face}.ts declares it`,
  }));
}

export const lifeGrid: Assignment = {
  id: 'life-grid',
  title: 'LifeGrid',
  game: CONWAY,
  classes: { cell: 'LifeCell', board: 'LifeGrid' },
  provided: ['Cell.ts', 'Grid.ts'],
  plantedMistakes: {
    sizes: 'a constructor that takes the columns first',
    'one-row': 'a grid with the same cells in every row',
    'toggle-on': 'a toggle that never kills a cell',
    'die-flips': 'a die that brings a dead cell to life',
    'plan-acts': 'a plan that changes the cell at once',
    'plan-adds': 'a second plan that adds to the count of the first',
    shared: 'two grids that share their cells',
  },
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
  criteria: CRITERIA,
};
