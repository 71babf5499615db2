import { exported, type Assignment } from '../assignment/assignment';
import { CONWAY } from '../life/game';
import type { Signature } from '../observe/subject';
import { asCode } from './code';
import { CRITERIA } from './criteria';

function method(name: string, parameters: string): Signature {
  const signature = `${name}(${parameters}): void`;
  return {
    name,
    usage: `const ${name}: { ${signature} } = {} as LifeBoard;`,
    wanted: `a public method ${signature} in LifeBoard`,
  };
}

export const lifeBoard: Assignment = {
  id: 'life-board',
  title: 'LifeBoard',
  game: CONWAY,
  classes: { cell: 'Cell', board: 'LifeBoard' },
  provided: [],
  plantedMistakes: {
    sizes: 'a size constructor that takes the rows first',
    keeps: 'a constructor that keeps the array that it is given',
    'never-kills': 'a setState that never kills a cell',
    'skips-dead': 'a getState that leaves out the dead cells',
    'toggle-swapped': 'a toggleState that takes the column first',
    'toggle-on': 'a toggleState that never kills a cell',
    shared: 'two boards that share their cells',
  },
  look: 'circles',
  asCode,
  signatures: [
    exported('Cell'),
    exported('LifeBoard'),
    { name: 'constructor', usage: 'new LifeBoard(3, 2);', wanted: 'constructor(w: number, h: number)' },
    {
      name: 'constructor',
      usage: 'new LifeBoard([[true]] as boolean[][]);',
      wanted: 'constructor(state: boolean[][])',
    },
    method('nextGeneration', ''),
    method('setState', 'newState: boolean[][]'),
    method('getState', 'currentState: boolean[][]'),
    method('toggleState', 'r: number, c: number'),
  ],
  stages: ['Cell', 'LifeBoard'],
  criteria: CRITERIA,
};
