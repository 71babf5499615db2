// Rare mistakes that stop nearly every test, and that a person would put right in a line or two.
import { expect } from 'chai';
import { BOARD, edited, GRID, textOf } from '../dev/testing/files';
import { criterionIn, gradingTests, losses } from '../dev/testing/grading';
import { PACKAGE_ROOT } from '../package';

type Files = Record<string, string>;

const everywhere = (files: Files, from: RegExp, to: string): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replace(from, to)]));

/** The work, the line that is shown first, and what is lost besides the whole game. */
const CASES: [work: Files, line: string, lost: string[]][] = [
  [everywhere(GRID, /cellAt/g, 'getCell'), 'getCell(row', ['signatures', 'grid-construction']],
  [edited(GRID, ['  isAlive(): boolean {', '  isalive(): boolean {']), 'isalive()', ['signatures']],
  [
    edited(GRID, ['  plan(): void {\n    const', '  Plan(): void {\n    const']),
    'Plan()',
    ['signatures', 'plan-is-pure'],
  ],
  [
    edited(GRID, ['  isAlive(): boolean {', '  get isAlive(): boolean {'], ['.isAlive()', '.isAlive']),
    'get isAlive',
    ['signatures'],
  ],
  [everywhere(BOARD, /nextGeneration/g, 'step'), 'step()', ['signatures', 'simultaneous-update']],
  [edited(BOARD, ['class LifeBoard', 'class Board']), 'class Board', ['signatures']],
  [everywhere(BOARD, /\bCell\b(?!')/g, 'Square'), 'class Square', ['signatures']],
  [edited(GRID, ['  toggle(): void {', '  flip(): void {']), 'flip()', ['signatures', 'toggle']],
  [
    edited(GRID, ['constructor(', 'constuctor('], ['readonly cells: Cell[][];', 'cells: Cell[][] = [];']),
    'constuctor(',
    ['signatures', 'grid-construction'],
  ],
  [edited(GRID, ['return this.living;', 'console.log(this.living);']), 'isAlive()', ['compiles']],
  [edited(GRID, ['Cell[] = []', 'Cell[] = new Array(8).fill(null)']), 'fill(null)', ['edge-neighbours']],
  [
    edited(GRID, ['push(neighbor)', 'push(structuredClone(neighbor))']),
    'structuredClone',
    ['edge-neighbours'],
  ],
  [edited(GRID, ['cols: number) {', 'cols: number): void {']), 'constructor(', ['compiles']],
  [
    edited(GRID, [
      'for (const line of this.cells) line.forEach((cell) => cell.act());',
      'this.cells.forEach((cell) => cell.act());',
    ]),
    'cell.act()',
    ['compiles'],
  ],
  [edited(BOARD, ['if (neighbour.isAlive())', 'if (neighbour)']), 'if (neighbour)', ['simultaneous-update']],
  [edited(BOARD, ['{ length: cols }', 'cols']), 'Array.from', ['compiles', 'size-constructor']],
];

describe('a rare mistake hides none of the work around it', () => {
  const grading = gradingTests();
  for (const [work, line, lost] of CASES) {
    grading(`${line} costs only ${lost.join(' and ')}`, work, (result) => {
      expect(
        Object.keys(losses(result)).filter((id) => id !== 'samples' && id !== 'any-sequence'),
      ).to.have.members(lost);
      expect(criterionIn(result, lost[0]).evidence?.source?.[0].text).to.include(line);
    });
  }

  grading(
    'a method that does something else is not taken for the one that is missing',
    edited(
      BOARD,
      ['nextGeneration()', 'clear()'],
      ['cell.plan();', 'cell.setAlive(false);'],
      ['cell.act();', 'cell.setAlive(false);'],
    ),
    (result) => expect(criterionIn(result, 'simultaneous-update').status).to.equal('blocked'),
  );

  grading(
    'a board of booleans is not let through the gate by a cell class with another name',
    {
      'Cell.ts': BOARD['Cell.ts'].replaceAll('Cell', 'Square'),
      'LifeBoard.ts': textOf(
        PACKAGE_ROOT,
        'reference/deadline/life-board/booleans-only-cell-unused/LifeBoard.ts',
      ).replace(/^import.*/m, ''),
    },
    ({ score }) => expect(score).to.equal(0),
  );
});
