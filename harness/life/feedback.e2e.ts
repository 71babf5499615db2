import { expect } from 'chai';
import { BOARD, edited, GRID } from '../dev/testing/files';
import { AS_HANDED_IN, gradingTests, losses } from '../dev/testing/grading';
import { tasksIn } from '../reports/feedback';

const WHOLE_GAME = ['samples', 'any-sequence'];
const BOARD_STEP = ['simultaneous-update', 'edge-neighbours', ...WHOLE_GAME];
const COUNT = 'for (const neighbour of this.neighbours) {';

/** A beginner's mistake, the first thing that they are told, and the criteria that it costs. */
const MISTAKES: Record<string, [Record<string, string>, string, string[]]> = {
  'a field named like a method': [
    edited(GRID, ['private planned', 'private isAlive = false;\nprivate planned']),
    "Duplicate identifier 'isAlive'",
    ['compiles'],
  ],
  'a missing brace': [
    edited(BOARD, ['count++;\n    }', 'count++;']),
    'A } is missing in countLiveNeighbours()',
    ['compiles'],
  ],
  'no second pass': [edited(BOARD, ['cell.act()', 'cell.act']), 'A step changes no cell at all.', BOARD_STEP],
  'a counting loop that runs too far': [
    edited(BOARD, [
      COUNT,
      'for (let i = 0; i <= this.neighbours.length; i++) { const neighbour = this.neighbours[i];',
    ]),
    "of undefined (reading 'isAlive'). Just before the error, it read index 3 of an array that has only the indexes 0 to 2.",
    BOARD_STEP,
  ],
  'a counting loop that expects eight': [
    edited(BOARD, [COUNT, 'for (let i = 0; i < 8; i++) { const neighbour = this.neighbours[i];']),
    'uses a neighbour that is not there',
    BOARD_STEP,
  ],
  'a plan() that throws': [
    edited(GRID, ['this.planned = live', 'this.neighbors[8].isAlive(); this.planned = live']),
    'it read index 8',
    ['survival-rule', 'birth-rule', ...WHOLE_GAME],
  ],
  'a plan() that acts, and an act() that undoes it': [
    edited(GRID, ['this.planned = live', 'this.living = live']),
    'plan() changes whether a cell is alive.',
    ['plan-is-pure'],
  ],
  'a row too many': [
    edited(GRID, ['length: rows }', 'length: rows + 1 }']),
    'a row or column too many',
    ['edge-neighbours'],
  ],
  'a board of the wrong size': [
    edited(BOARD, ['wiredCells(h, ', 'wiredCells(h + 1, ']),
    'should have 2 rows and 2 columns, and your array of cells is 3 by 2.',
    ['size-constructor'],
  ],
};

describe('the first thing to fix', () => {
  const grading = gradingTests(AS_HANDED_IN);
  for (const [name, [files, words, costs]] of Object.entries(MISTAKES)) {
    grading(`after ${name}`, files, (result) => {
      const [{ criterion }] = tasksIn(result);
      expect(`${criterion.message} ${criterion.hint}`).to.include(words);
      expect(losses(result)).to.include.keys(costs);
    });
  }

  const bySymbol = GRID['LifeCell.ts']
    .replace('private living', 'private [ALIVE]')
    .replaceAll('this.living', 'this[ALIVE]');
  grading(
    'is all that a wrong toggle costs, even if the state has a symbol for its name',
    edited({ ...GRID, 'LifeCell.ts': `const ALIVE = Symbol();\n${bySymbol}` }, ['= !this[ALIVE]', '= false']),
    (result) => expect(losses(result)).to.deep.equal({ toggle: 'fail' }),
  );

  grading(
    'is nothing after an import in the wrong case, which gets a note',
    edited(BOARD, ["'./Cell'", "'./cell.js'"]),
    (result) => {
      expect(tasksIn(result)).to.deep.equal([]);
      expect(result.notes[0].message).to.include("imports './cell.js', which was taken to mean Cell.ts");
    },
  );
});
