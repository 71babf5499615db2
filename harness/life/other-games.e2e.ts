import { expect } from 'chai';
import { BOARD, edited, fileOf, GRID, HIGHLIFE_BOARD, onTorus, TORUS_GRID } from '../dev/testing/files';
import { gradingTests, losses } from '../dev/testing/grading';
import { tasksIn } from '../reports/feedback';

const under = (rubric: string) => gradingTests({ rubric: fileOf('rubric.yaml', rubric) });
const lostBeside = (result) =>
  Object.keys(losses(result)).filter((id) => id !== 'samples' && id !== 'any-sequence');
const first = (result) => tasksIn(result)[0].criterion;

describe('on a board that wraps around', () => {
  const grading = under('edges: wrap');
  const torus = onTorus(BOARD);
  const small = edited(torus, [
    'const cells = Array',
    "if (rows < 3 || cols < 3) throw new Error('too small');\nconst cells = Array",
  ]);
  const smallGrid = edited(TORUS_GRID, [
    'this.cells = Array',
    "if (rows < 3 || cols < 3) throw new Error('too small');\nthis.cells = Array",
  ]);
  for (const [name, right, bounded] of [
    ['board', small, BOARD],
    ['grid', smallGrid, GRID],
  ] as const) {
    grading(`a right ${name} is never given a side under 3`, right, (result) =>
      expect(losses(result)).to.deep.equal({}),
    );
    grading(`last year's ${name} loses just the edges, and the whole game`, bounded, (result) => {
      expect(Object.keys(losses(result))).to.deep.equal(['edge-neighbours', 'samples', 'any-sequence']);
      expect(first(result).message).to.include('does not wrap around');
    });
  }

  const slips: [string, string, string, RegExp][] = [
    [
      '(row + down + rows) % rows',
      '(row + down) % rows',
      'edge-neighbours',
      /beyond the edge[^]*\(row \+ down\) % rows/,
    ],
    [
      'down !== 0 || right !== 0',
      'down !== 0 && right !== 0',
      'edge-neighbours',
      /Each cell leaves out its top, left, right and bottom neighbours[^]*down !== 0 && /,
    ],
    ['down !== 0 || right !== 0', 'true', 'edge-neighbours', /Each cell counts itself/],
    [
      'cell.plan();',
      '{ cell.plan(); cell.act(); }',
      'simultaneous-update',
      /not all change at once[^]*cell\.act/,
    ],
    ['count === 2 ||', 'count === 1 ||', 'survival-rule', /with 2 live neighbours dies[^]*count === 1/],
  ];
  for (const [right, wrong, id, words] of slips) {
    grading(`${wrong} costs ${id}, and is named and found`, edited(small, [right, wrong]), (result) => {
      expect(lostBeside(result)).to.deep.equal([id]);
      expect(`${first(result).message} ${first(result).evidence?.source?.[0].text}`).to.match(words);
    });
  }
});

describe('under HighLife', () => {
  const grading = under('rule: B36/S23');
  grading('its own solution scores 100', HIGHLIFE_BOARD, (result) => expect(result.score).to.equal(100));
  grading("Conway's loses just the birth rule, and the whole game", BOARD, (result) => {
    expect(Object.keys(losses(result))).to.deep.equal(['birth-rule', 'samples', 'any-sequence']);
    expect(first(result).message).to.include(
      'A dead cell with 6 live neighbours stays dead, but should be born.',
    );
  });
});
