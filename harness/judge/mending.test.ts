import { join } from 'node:path';
import { expect } from 'chai';
import { PACKAGE_ROOT } from '../package';
import { concernsAbout } from '../reports/attention';
import { tasksIn } from '../reports/feedback';
import { BOARD, BOARD_TEMPLATE, edited, folderOf, GRID, textOf, under } from '../testing/files';
import { AS_HANDED_IN, criterionIn, gradeOf, gradingTests, lifegrade, losses } from '../testing/grading';

const CASES = join(PACKAGE_ROOT, 'reference', 'cases');

/** The score, and words of the first thing to mend, of its first line, or of a note. */
const ROWS: Record<string, [number, RegExp?]> = {
  'scores/wiring-off-by-one': [83, /LifeBoard\.ts const lastRow/],
  'scores/wiring-loop-one-too-far': [83, /LifeBoard\.ts if \(i >= 0/],
  'scores/misspelt-method': [87, /Did you mean 'addNeighbour'/],
  'scores/missing-inner-brace': [87, /A } is missing in the constructor/],
  'scores/forgotten-import': [87, /does not import it/],
  'scores/demo-behind-guard': [
    96,
    /move it into a file under test[^]*line 78, was set aside, because it needs Node/,
  ],
  'scores/demo-that-throws': [100, /line 80, was set aside, because it stops with an error/],
  'scores/demo-50x400': [100, /line 59, was set aside, because it runs for too long/],
  'scores/perf-now': [96, /performance belongs to Node/],
  'scores/assert-used': [96, /'assert' belongs to Node/],
  'scores/shebang': [100],
  'scores/intl': [100],
  'scores/two-index': [100],
  'scores/right-cell-no-board': [29, /constructor of LifeBoard is not written/],
  'scores/wrong-cell-no-board': [
    22,
    /A live cell with 5 live neighbours survives[^]*Cell\.ts this\.next = n === 5/,
  ],
  'scores/hollow-cell-no-board': [15],
  'scores/curly-quotes': [87, /‘ is a curly quotation mark/],
  'scores/empty-file': [21, /LifeBoard\.ts is empty/],
  'scores/brace-blamed-on-next-method': [87, /A } is missing in nextGeneration\(\)/],
  'java-habits/for-int': [87, /as in Java[^]*for \(let k/],
  'java-habits/int': [87, /as in Java[^]*let total: number/],
  'java-habits/java-array': [87, /as Java does[^]*string\[\] = \[\]/],
  'java-habits/java-ctor': [87, /as in Java[^]*constructor\(name/],
  'java-habits/java-fields': [11, /as in Java[^]*private total: number/],
  'java-habits/println': [87, /as Java does[^]*console\.log/],
  'java-habits/two-ctors': [87, /as Java allows[^]*constructor\(size: number\);/],
  'java-habits/w-in-ctor': [96, /Unlike in Java, they share one body/],
};

describe('fair scores', () => {
  const grading = gradingTests();
  for (const [name, [score, words]] of Object.entries(ROWS)) {
    grading(`${name} scores ${score}`, join(CASES, name), (result) => {
      const { message, hint, evidence } = tasksIn(result)[0]?.criterion ?? {};
      const [first] = evidence?.source ?? [];
      const said = [
        message,
        hint,
        `${first?.file} ${first?.text}`,
        ...result.notes.map((note) => note.message),
      ].join('\n');
      expect(result.score).to.equal(score);
      if (words) expect(said).to.match(words);
      expect(said).not.to.match(/npm i|Do you need/);
    });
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
      .to.include('as though the mistake')
      .and.not.include('cells.length - 1)');
  });
});
