import { expect } from 'chai';
import { BOARD, BOARD_TEMPLATE, edited, folderOf, GRID, textOf, under } from '../dev/testing/files';
import { AS_HANDED_IN, criterionIn, gradeOf, gradingTests, lifegrade, losses } from '../dev/testing/grading';
import { PACKAGE_ROOT } from '../package';
import { concernsAbout } from '../reports/attention';

describe('fair scores', () => {
  const grading = gradingTests();

  for (const [name, score] of Object.entries({
    'missing-inner-brace': 87,
    'demo-that-throws': 100,
    'wrong-cell-no-board': 22,
  })) {
    grading(`${name} scores ${score}`, `${PACKAGE_ROOT}/reference/cases/scores/${name}`, (result) =>
      expect(result.score).to.equal(score),
    );
  }

  const farRow = edited(BOARD, ['cells.length - 1)', 'cells.length)']);
  grading(
    'a crash hides neither a second mistake, nor the work around both',
    edited(farRow, ['count === 2 ||', 'count === 1 ||']),
    (result) => {
      expect(Object.keys(losses(result))).to.deep.equal([
        'survival-rule',
        'edge-neighbours',
        'samples',
        'any-sequence',
      ]);
    },
  );

  const example = (name, ...files) =>
    Object.fromEntries(files.map((file) => [file, textOf(PACKAGE_ROOT, 'reference/examples', name, file)]));

  grading(
    'a crash in the constructor is repaired, though a wrong getState keeps every test from passing',
    edited(
      example('life-board/right-eight-slots-with-gaps', 'Cell.ts', 'LifeBoard.ts'),
      ['let r = 0', 'let r = 1'],
      ['currentState[r][c] =', 'currentState[r][r] ='],
    ),
    (result) =>
      expect(Object.keys(losses(result))).to.deep.equal([
        'size-constructor',
        'get-state',
        'samples',
        'any-sequence',
      ]),
  );

  grading(
    'an edit that ends a crash by emptying a loop is no evidence',
    edited(
      example('life-board/right-column-storage', 'Cell.ts', 'LifeBoard.ts'),
      ['y < h; y++)\n', 'y < h; x++)\n'],
      ['j <= y + 1; j++', 'j <= y + 1; j--'],
    ),
    (result) => {
      expect(criterionIn(result, 'size-constructor').evidence?.source?.[0].text).to.include('j--');
      expect(criterionIn(result, 'edge-neighbours').evidence?.source?.[0].text).to.include('y < h; x++');
    },
  );

  grading(
    'an empty act() is not made up for in plan()',
    edited(example('life-grid/right-lookup-table', 'LifeCell.ts', 'LifeGrid.ts'), [
      'this.bit = this.nextBit;',
      '',
    ]),
    (result) => {
      expect(criterionIn(result, 'survival-rule').evidence?.source?.[0].text).to.include('act()');
      expect(criterionIn(result, 'simultaneous-update').status).to.equal('blocked');
    },
  );

  for (const [name, line] of Object.entries({
    'life-grid/act-ignores-false': 'if (this.decision)',
    'life-grid/sizes-swapped': 'constructor(width',
    'life-board/reads-past-right-edge': 'nc <= w',
  })) {
    grading(`${name} is pointed at its own line`, `${PACKAGE_ROOT}/reference/examples/${name}`, (result) =>
      expect(result.criteria.find(({ status }) => status === 'fail')?.evidence?.source?.[0].text).to.include(
        line,
      ),
    );
  }

  grading(
    'a step that is not written gains nothing',
    edited(
      BOARD,
      ['for (const row of this.cells) for (const cell of row) cell.plan();', ''],
      ['for (const row of this.cells) for (const cell of row) cell.act();', ''],
    ),
    (result) => {
      expect(result.criteria.filter(({ mended }) => mended)).to.deep.equal([]);
      expect(criterionIn(result, 'simultaneous-update').evidence?.source?.[0].note).to.equal(
        'This method has nothing in its body.',
      );
    },
  );

  const flat = textOf(PACKAGE_ROOT, 'reference/examples/life-board/flat-array-of-cells/LifeBoard.ts');
  grading(
    'a mend does not lift the gate',
    {
      'Cell.ts': textOf(PACKAGE_ROOT, 'reference/examples/life-board/flat-array-of-cells/Cell.ts'),
      'LifeBoard.ts': flat.replace('this.cells.push(', 'this.cells.pushh('),
    },
    (result) => {
      expect(criterionIn(result, 'set-state').status).to.equal('blocked');
      expect(concernsAbout(result).map(({ kind }) => kind)).to.deep.equal(['Blocked']);
    },
  );

  grading(
    'a cell whose field says that it is dead has its rules judged',
    {
      ...BOARD_TEMPLATE,
      'Cell.ts': `export class Cell {
    private dead = true; private next = true; private near: Cell[] = [];
    isDead() { return this.dead; } setDead(dead: boolean) { this.dead = dead; } meet(...cells: Cell[]) { this.near = cells; }
    think() { const n = this.near.filter((each) => !each.dead).length; this.next = !(n === 3 || (n === 2 && !this.dead)); }
  }`,
    },
    (result) => expect(result.score).to.equal(29),
  );

  grading(
    'a slip in a grid is pointed at, and its edit is not shown',
    edited(GRID, ['row < this.cells.length', 'row <= this.cells.length']),
    (result) => {
      expect(result.score).to.equal(80);
      expect(criterionIn(result, 'edge-neighbours').evidence?.source?.[0].text).to.include(
        'row <= this.cells.length',
      );
      expect(JSON.stringify(result)).not.to.include('row < this.cells.length');
    },
  );

  const noStep = edited(GRID, [
    '  plan(): void {\n    for',
    "  plan(): void {\n    throw new Error('Not implemented');\n    for",
  ]);
  grading(
    'with no step to try it by, an edit that unwires the cells is passed over',
    edited(noStep, ['row < this.cells.length', 'row <= this.cells.length']),
    (result) =>
      expect(criterionIn(result, 'edge-neighbours').evidence?.source?.[0].text).to.include(
        'row <= this.cells.length',
      ),
  );

  grading(
    'a call without its brackets costs neither rule',
    edited(BOARD, ['if (neighbour.isAlive())', 'if (neighbour.isAlive)']),
    (result) => expect(result.score).to.equal(87),
  );

  grading(
    'a misnamed method that the grid calls costs signatures, and blocks only its own criterion',
    edited(GRID, ['  addNeighbor(', '  addNeighbour(']),
    (result) => {
      expect(Object.keys(losses(result))).to.deep.equal([
        'signatures',
        'edge-neighbours',
        'samples',
        'any-sequence',
      ]);
      expect(criterionIn(result, 'signatures').evidence?.source?.[0].text).to.include('addNeighbour(');
    },
  );

  grading(
    'a cell that keeps itself for a neighbour costs one criterion',
    edited(BOARD, ['push(neighbour)', 'push(this)']),
    (result) => expect(result.score).to.equal(83),
  );

  grading(
    'a row too many that is never wired or shown costs nothing',
    edited(
      BOARD,
      ['  return cells;', '  cells.push(cells[0].map(() => new Cell()));\n  return cells;'],
      [
        'this.cells.forEach((row, r) => row.forEach((cell, c) => (',
        'this.cells.slice(0, -1).forEach((row, r) => row.forEach((cell, c) => (',
      ],
      ['this.cells.forEach(', 'this.cells.slice(0, -1).forEach('],
    ),
    (result) => expect(losses(result)).to.deep.equal({}),
  );

  grading(
    'a toggle that does nothing is not blamed on plan()',
    edited(GRID, ['this.living = !this.living;', 'let now = this.living; now = !now;']),
    (result) => expect(criterionIn(result, 'plan-is-pure').status).not.to.equal('fail'),
  );

  it('gives no credit under "mend: false", still finds the line, and asks for a person', async () => {
    const result = await gradeOf(farRow, AS_HANDED_IN);
    expect(result.score).to.be.below(60);
    expect(criterionIn(result, 'edge-neighbours').evidence?.source?.[0].text).to.include('const lastRow');
    expect(concernsAbout(result)[0].message).to.match(
      /\d+ of 100 points could not be checked, because of edge-neighbours/,
    );
  });

  it('shows the edit to the instructor, and to the student only that there was one', async () => {
    const out = folderOf();
    await lifegrade([
      'grade',
      folderOf({ ...under('a/', farRow), ...under('b/', BOARD_TEMPLATE) }),
      '--out',
      out,
    ]);
    expect(textOf(out, 'index.html')).to.include('cells.length - 1)').and.include('Nobody.');
    expect(textOf(out, 'feedback', 'a.html'))
      .to.include('with allowance for another mistake')
      .and.not.include('cells.length - 1)');
  });
});
