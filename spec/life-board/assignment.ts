import { exported, type Assignment } from '../assignment';
import { CONWAY } from '../life/model';
import type { Signature } from '../subject';
import { asCode } from './code';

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
  rule: CONWAY,
  classes: { cell: 'Cell', board: 'LifeBoard' },
  provided: [],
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
  // prettier-ignore
  criteria: [
    { id: 'compiles', title: 'Compiles', points: 4, stage: 1,
      holds: 'There are no syntax or type errors.' },
    { id: 'signatures', title: 'Signatures', points: 4, stage: 1,
      holds: 'Both classes are exported by name, with the constructors and public methods of the template.' },
    { id: 'size-constructor', title: 'Size constructor', points: 6, stage: 2,
      holds: '`new LifeBoard(w, h)` has `w` columns and `h` rows, all dead.' },
    { id: 'state-constructor', title: 'State constructor', points: 6, stage: 2,
      holds: '`new LifeBoard(state)` copies the size and the cells. It neither keeps nor changes `state`.' },
    { id: 'set-state', title: 'setState', points: 5, stage: 2,
      holds: 'It sets every cell, the dead ones too. It neither keeps nor changes its argument.' },
    { id: 'get-state', title: 'getState', points: 5, stage: 2,
      holds: 'It overwrites every entry of the array that it is given, and leaves the board as it was.' },
    { id: 'toggle-state', title: 'toggleState', points: 5, stage: 2,
      holds: 'It flips the cell at row `r`, column `c`, and no other.' },
    { id: 'survival-rule', title: 'Survival rule', points: 7, stage: 2,
      holds: 'A live cell does the right thing in each of the 256 ways that its neighbours can be.' },
    { id: 'birth-rule', title: 'Birth rule', points: 7, stage: 2,
      holds: 'A dead cell does the right thing in each of those 256 ways.' },
    { id: 'simultaneous-update', title: 'Simultaneous update', points: 10, stage: 2,
      holds: "Every cell's next state depends on the previous generation, and on nothing else." },
    { id: 'edge-neighbours', title: 'Edge neighbours', points: 8, stage: 2,
      holds: 'Each cell has just the cells around it as neighbours: inside, on an edge, in a corner, and on a board one cell wide.' },
    { id: 'samples', title: 'Sample boards', points: 5, stage: 2,
      holds: 'The five sample boards run right, cell for cell.' },
    { id: 'any-sequence', title: 'Any sequence of calls', points: 4, stage: 2,
      holds: 'Any mix of calls gives the right result, on several boards at once.' },
    { id: 'cell-fields', title: "Cell's fields", points: 3, stage: 1,
      holds: '`Cell` has a current state, a next state and an array of neighbours, which is filled when the constructor of the board ends.' },
    { id: 'no-position', title: 'No position in Cell', points: 6, stage: 2,
      holds: 'A `Cell` keeps nothing that says where it is, under any name. A number that tells it from the other cells counts as that.' },
    { id: 'private-fields', title: 'Private fields', points: 4, stage: 1,
      holds: 'Every instance variable of both classes is `private` or `#`. `protected` is not enough.' },
    { id: 'cell-grid', title: 'Grid of cells', points: 4, stage: 2, gate: true,
      holds: 'The board is a two-dimensional array of `Cell`.' },
    { id: 'rules-in-cell', title: 'Rules in Cell', points: 5, stage: 2,
      holds: '`LifeBoard` neither counts neighbours nor decides who lives.' },
    { id: 'shared-construction', title: 'Shared construction', points: 2, stage: 2,
      holds: 'The two ways of constructing do not repeat the code that builds and wires the cells.' },
  ],
};
