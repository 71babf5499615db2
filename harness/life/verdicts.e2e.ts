import { join } from 'node:path';
import { expect } from 'chai';
import { BOARD, edited, GRID } from '../dev/testing/files';
import { AS_HANDED_IN, criterionIn, gradingTests, losses } from '../dev/testing/grading';
import { PACKAGE_ROOT } from '../package';
import { drawingsOf, tasksIn } from '../reports/feedback';

const CASES = join(PACKAGE_ROOT, 'reference', 'cases', 'verdicts');
const each = (verdict: string, ...ids: string[]) => Object.fromEntries(ids.map((id) => [id, verdict]));
const wholeGame = (verdict = 'fail') => each(verdict, 'samples', 'any-sequence');
const RULES = ['survival-rule', 'birth-rule'];

/** Every criterion that does not pass, and words that the first thing to fix must and must not have. */
const ROWS: Record<string, [Record<string, string>, RegExp, RegExp?]> = {
  'board-counts-and-decides': [
    each('fail', 'cell-fields', 'rules-in-cell'),
    /no field for an array of neighbours/,
  ],
  'rules-pointer-at-copy': [
    { 'rules-in-cell': 'fail' },
    /x\.read\(\)\)\.length[^]*n === [23]/,
    /write\(was\)/,
  ],
  'plan-loop-uses-row-count': [
    { 'edge-neighbours': 'fail swapped-axes', ...wholeGame('fail swapped-axes') },
    /only on boards that are not square/,
  ],
  'count-as-next-idle-step': [
    {
      'simultaneous-update': 'fail',
      'cell-fields': 'review',
      'rules-in-cell': 'blocked',
      ...wholeGame(),
    },
    /changes no cell/,
  ],
  'lazy-wiring-and-edge-bug': [
    { 'cell-fields': 'fail', 'edge-neighbours': 'fail border-ignored', ...wholeGame('fail border-ignored') },
    /When the constructor ends/,
  ],
  'number-state-said-absent': [
    { 'cell-fields': 'fail' },
    /no field for a next state\./,
    /current state|until LifeBoard works/,
  ],
  'wired-past-addneighbor': [each('fail', 'private-fields', 'edge-neighbours'), /near is not private/],
  'assign-true': [
    { 'birth-rule': 'fail', ...wholeGame(), ...each('blocked', 'simultaneous-update', 'edge-neighbours') },
    /a single =[^]*this\.alive = true/,
    /every cell is dead/,
  ],
  'assign-false': [
    { 'survival-rule': 'fail', 'edge-neighbours': 'blocked', ...wholeGame() },
    /a single =[^]*this\.alive = false/,
    /leaves out/,
  ],
  'return-in-counting-loop': [
    {
      'edge-neighbours': 'fail missing-neighbours',
      ...wholeGame('fail missing-neighbours'),
      ...each('blocked', ...RULES, 'simultaneous-update'),
    },
    /the loop that counts/,
  ],
  'step-loop-one-too-far': [
    {
      'edge-neighbours': 'fail off-board-access',
      ...wholeGame('fail off-board-access'),
      'rules-in-cell': 'blocked',
      'simultaneous-update': 'blocked',
    },
    /a loop runs past the last row/,
    /four sides/,
  ],
  'extra-row': [
    { 'get-state': 'fail' },
    /should be 2 rows and 2 columns, but the array has 3 rows[^]*yours: 3 rows/,
  ],
  'thin-board-not-mentioned': [
    { 'edge-neighbours': 'fail off-board-access' },
    /happens on a board that is one cell (high|wide)/,
  ],
  'gate-not-mended-first': [each('fail', 'cell-grid', 'private-fields'), /not a two-dimensional array/],
};

function firstWords(result): string {
  const [{ criterion }] = tasksIn(result);
  const { message, hint, evidence } = criterion;
  return [
    message,
    hint,
    ...(evidence?.source ?? []).map(({ text }) => text),
    ...drawingsOf(evidence).map(({ caption }) => caption),
  ].join('\n');
}

const failures = (result) =>
  Object.keys(losses(result)).filter((id) => losses(result)[id].startsWith('fail'));

describe('verdicts and messages, as handed in', () => {
  const grading = gradingTests(AS_HANDED_IN);
  grading(
    'a cell that seals itself loses nothing',
    edited(BOARD, ['export class Cell {', 'export class Cell {\n  constructor() { Object.seal(this); }']),
    (result) => expect(result.score).to.equal(100),
  );

  for (const [name, [lost, words, untrue]] of Object.entries(ROWS)) {
    grading(name, join(CASES, name), (result) => {
      expect(losses(result)).to.deep.equal(lost);
      expect(firstWords(result)).to.match(words);
      if (untrue) expect(firstWords(result)).not.to.match(untrue);
      if (name.startsWith('wired-past')) {
        expect(criterionIn(result, 'edge-neighbours').message).not.to.include('with no neighbours');
      }
    });
  }

  grading(
    'a throw that is left at the end of a written constructor',
    join(CASES, 'leftover-throw'),
    (result) => {
      expect(failures(result)).to.deep.equal(['size-constructor']);
      expect(firstWords(result)).to.include('still a line that throws').and.not.include('not written yet');
    },
  );

  grading('each stub is charged to its own method', join(CASES, 'toggle-blames-setstate'), (result) => {
    expect(failures(result).map((id) => [id, criterionIn(result, id).message?.split('(')[0]])).to.deep.equal([
      ['set-state', 'setState'],
      ['get-state', 'getState'],
      ['toggle-state', 'toggleState'],
      ['simultaneous-update', 'nextGeneration'],
    ]);
  });

  for (const wrong of ['true', 'newState[c][r]']) {
    grading(
      `a setState that sets ${wrong} costs set-state alone`,
      edited(BOARD, ['newState[r][c]', wrong]),
      (result) => {
        expect(Object.keys(losses(result))).to.deep.equal(['set-state']);
      },
    );
  }

  for (const place of ['cells[r + 1][c]', 'cells[c][r - 1]!.valueOf() as Cell']) {
    grading(
      `a constructor that wires to ${place} fails no design criterion`,
      edited(BOARD, ['addNeighbour(cells[r][c])', `addNeighbour(${place})`]),
      (result) => {
        expect(failures(result)).to.deep.equal(['edge-neighbours']);
      },
    );
  }

  const decides = `plan(): void {
    this.flips = this.cells.flatMap((line, r) => line.filter((cell, c) => {
      const n = DIRECTIONS.filter(([down, right]) => this.cells[r + down]?.[c + right]?.isAlive()).length;
      return cell.isAlive() !== (n === 3 || (n === 2 && cell.isAlive()));
    }));
  }
  private flips: Cell[] = [];
  private population = 0;
  act(): void {
    for (const cell of this.flips) cell.toggle();
    this.population = this.cells.flat().filter((cell) => cell.isAlive()).length;
  }
  private connect`;
  const grid = GRID['LifeGrid.ts'].replace(/plan\(\): void \{[^]*private connect/, decides);
  grading(
    'a grid that decides, and then counts its population',
    { ...GRID, 'LifeGrid.ts': grid },
    (result) => {
      expect(losses(result)).to.deep.equal({ 'rules-in-cell': 'fail' });
    },
  );

  const skips = 'for (const row of this.cells) for (const cell of row) cell.plan();';
  const unlessEmpty = `if (!this.cells.flat().some((cell) => cell.isAlive())) return;\n${skips}`;
  grading(
    'a board that skips a step when nothing is alive is not deciding',
    edited(BOARD, [skips, unlessEmpty]),
    (result) => {
      expect(losses(result)).to.deep.equal({});
    },
  );

  const table =
    'const lives = [[false], [false], [this.alive], [true], [false], [false]][count][0];\nthis.aliveNext = lives; void (';
  grading(
    'a rule table that is too short is not called reaching beyond the edge',
    edited(BOARD, ['this.aliveNext = ', table], [': count === 3;', ': count === 3);']),
    (result) => {
      expect(Object.values(losses(result)).join())
        .to.include('fail')
        .and.not.include('off-board-access');
    },
  );

  const frozen = edited(
    BOARD,
    ['private alive = false;', 'private alive = false; private age = 0;'],
    ['this.alive = this.aliveNext;', 'if (this.age++ < 2) this.alive = this.aliveNext;'],
  );
  grading('cells that stop changing are not said to use an old next state', frozen, (result) => {
    expect(losses(result)).to.deep.equal({ 'simultaneous-update': 'fail', ...wholeGame() });
  });
});

describe('a board that puts the rule together from what its cells answer', () => {
  const grading = gradingTests();
  const forms = {
    'cell.hasThree() || (cell.isAlive() && cell.hasTwo())':
      'hasTwo() { return this.countLiveNeighbours() === 2; } hasThree() { return this.countLiveNeighbours() === 3; }',
    'cell.has(3) || (cell.isAlive() && cell.has(2))':
      'has(count: number) { return this.countLiveNeighbours() === count; }',
  };
  for (const [rule, methods] of Object.entries(forms)) {
    const work = edited(
      BOARD,
      ['plan(): void {', `${methods} take(next: boolean) { this.aliveNext = next; } plan(): void {`],
      ['cell.plan();', `cell.take(${rule});`],
    );
    grading(`as in ${rule}, goes to review`, work, (result) =>
      expect(losses(result)).to.deep.equal({ 'rules-in-cell': 'review' }),
    );
  }
});
