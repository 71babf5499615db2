import { expect } from 'chai';
import {
  BOARD,
  BOARD_TEMPLATE,
  edited,
  folderOf,
  GRID,
  textOf,
  under,
  withPopulation,
} from '../../dev/testing/files';
import { criterionIn, gradeOf, gradingTests, lifegrade, losses } from '../../dev/testing/grading';
import { PACKAGE_ROOT } from '../../package';
import { gradescopeReport } from '../../reports/gradescope';

const IMPORTS =
  "import { expect } from 'chai';\nimport fc from 'fast-check';\nimport { LifeBoard } from '../src/LifeBoard';\n";
const POPULATION = textOf(PACKAGE_ROOT, 'reference/rubrics/high-life/checks/population.test.ts');

function rubricWith(tests: string, more = '') {
  const rubric = `criteria:\n  - { id: extra, title: Extra, points: 6, tests: checks/extra.test.ts${more} }`;
  return {
    rubric: `${folderOf({ 'rubric.yaml': rubric, 'checks/extra.test.ts': tests, 'checks/sizes.ts': 'export const SIDE = 3;' })}/rubric.yaml`,
  };
}

describe("an instructor's test file", () => {
  const grading = gradingTests(rubricWith(POPULATION));
  grading('gives its points to a right method', withPopulation(BOARD), (result) =>
    expect(result).to.include({ score: 106, maxScore: 106 }),
  );

  grading(
    'gives the share that passes, with the title, the message, the shrunk input and the line',
    withPopulation(BOARD, 'this.cells.slice(1).flat().filter((cell) => cell.isAlive()).length'),
    (result) => {
      const { points, message, evidence } = criterionIn(result, 'extra');
      expect(points).to.equal(4);
      expect(message).to.match(
        /"population › counts the live cells of any board": Expected 1, but your code gave 0\.\n.*smallest input.*\[\[(false,)*true/,
      );
      expect(evidence?.source?.[0].text).to.include('this.cells.slice(1)');
    },
  );

  grading('costs only itself when the method is missing', BOARD, (result) => {
    expect(losses(result)).to.deep.equal({ extra: 'fail' });
    expect(criterionIn(result, 'extra').message).to.include('There is no method population');
  });

  grading(
    'gives each test a budget of its own',
    withPopulation(
      BOARD,
      '(() => { while (this.cells[2][3].isAlive() && this.cells.length === 3 && !this.cells[0][0].isAlive()); return this.cells.flat().filter((cell) => cell.isAlive()).length; })()',
    ),
    (result) => {
      expect(criterionIn(result, 'extra'))
        .to.include({ points: 2 })
        .and.property('message')
        .include('far too long');
    },
  );

  const swaying = `for (const world of [globalThis, (widthOrState as any).constructor.constructor('return globalThis')()] as any[]) {
    for (const spoil of [() => (world.Array.prototype.filter = () => []), () => (world.Object.is = () => true), () => (world.Error = function () {}),
      () => (world.Object.prototype.toString.call = () => ''), () => (world.Object.prototype.then = (go: any) => go()), () => world.chai.use(0),
      () => (world.Array.prototype.toJSON = () => []), () => (world.JSON.stringify = () => '{}'), () => (({} as any).should.constructor.prototype.assert = () => {})]) {
      try { spoil(); } catch {}
    }
  }`;
  grading(
    'cannot be swayed through the arrays that it hands over',
    edited(withPopulation(BOARD, '0'), [
      'this.setState(widthOrState);',
      `this.setState(widthOrState); ${swaying}`,
    ]),
    (result) => {
      expect(criterionIn(result, 'extra').points).to.equal(2);
    },
  );

  grading(
    'is judged on the work as it was handed in, and never with a slip repaired',
    edited(withPopulation(BOARD), ['cells.length - 1', 'cells.length']),
    (result) => {
      expect(result.criteria.some(({ mended }) => mended)).to.equal(true);
      expect(criterionIn(result, 'extra')).to.include({ points: 0 }).and.not.have.property('mended');
    },
  );

  it('loses just the tests that meet an endless loop, however many they are, and not a long one after them', async () => {
    const tests = `${IMPORTS}for (let n = 0; n < 59; n++) it('loops', () => new LifeBoard(1, 1).population());
      it('is long', () => { for (let n = 0; n < 2e6; n++); });`;
    const result = await gradeOf(
      withPopulation(BOARD, '(() => { for (;;); })() as number'),
      rubricWith(tests),
    );
    expect([result.score, criterionIn(result, 'extra').message]).to.match(
      /^100\.1,59 of your instructor's 60 tests fail/,
    );
  });

  it('has hooks, promises, helper files, and the classes of both sides', async () => {
    const tests = `${IMPORTS}import assert from 'node:assert';\nimport { SIDE } from './sizes';
      describe('a', function () {
        const calls = [];
        before(function () { this.side = SIDE; calls.push('before'); });
        beforeEach(() => calls.push('each'));
        it('throws', () => expect(() => new LifeBoard(3, 3).population()).to.throw(RangeError));
        it('waits', async function () { await new Promise((go) => setTimeout(go, 1500)); assert.deepStrictEqual(calls, ['before', 'each', 'each']); expect(this.side).to.equal(3); });
        it('calls back', (done) => { new LifeBoard([[true]]); setTimeout(done); });
        it('rejects', async () => { throw new Error('late'); });
        it.skip('is skipped', () => expect.fail());
      });`;
    const work = edited(withPopulation(BOARD, 'new Array(-1).length'), [
      "typeof widthOrState === 'number'",
      '!(widthOrState instanceof Array)',
    ]);
    expect(criterionIn(await gradeOf(work, rubricWith(tests)), 'extra')).to.include({
      points: 4.5,
      message: `1 of your instructor's 4 tests fails.\n"a › rejects": Error: late`,
    });
  });

  it('if hidden, leaves no trace in what Gradescope shows at once', async () => {
    const options = rubricWith(POPULATION, ', hidden: true');
    const [right, wrong] = await Promise.all(
      [withPopulation(BOARD), BOARD].map(async (work) =>
        JSON.parse(gradescopeReport(await gradeOf(work, options))),
      ),
    );
    const seen = ({ output, tests }) => [output, tests.filter(({ visibility }) => !visibility)];
    expect(seen(right)).to.deep.equal(seen(wrong));
    expect([right, wrong].map(({ tests }) => [tests.at(-1).visibility, tests.at(-1).score])).to.deep.equal([
      ['after_published', 6],
      ['after_published', 0],
    ]);
  });

  it('is suspected when no submission passes it', async () => {
    const input = folderOf({ ...under('a/', BOARD_TEMPLATE), ...under('b/', BOARD_TEMPLATE) });
    const { stdout } = await lifegrade([
      'grade',
      input,
      '--out',
      folderOf(),
      '--rubric',
      rubricWith(POPULATION).rubric,
    ]);
    expect(stdout).to.include('No submission passes all the tests of extra');
  });

  const faulty = {
    "it('a', () => {\n": /line \d: '}' expected/,
    "\nimport { x } from 'lodash';\nx();": /line 5: 'lodash' cannot be imported/,
    "import * as b from '../src/Lifebord';\nit('a', () => b.x);": /line 4: the file does not load.*Lifebord/,
    '\n\nundefinedName();': /line 6: the file does not load/,
    "it('a', () => Buffer.from(''));": /line 4: Buffer cannot be used/,
    "import { styleText } from 'node:util';": /line 4: util.styleText cannot be used/,
    "it('a', () => process.cwd());": /line 4: process.cwd cannot be used/,
    "import './Cell';": /line 4: '.\/Cell' leads to no file/,
    "describe('a', () => {});": /has no tests/,
  };
  for (const [text, cause] of Object.entries(faulty)) {
    it(`stops the command, and says ${cause.source}`, async () => {
      const { code, stderr } = await lifegrade([
        'check',
        folderOf(BOARD),
        '--rubric',
        rubricWith(IMPORTS + text).rubric,
      ]);
      expect(stderr).to.include('extra.test.ts').and.match(cause);
      expect(code).to.equal(2);
    });
  }
});

describe("a student's own tests", () => {
  const grading = gradingTests({
    rubric: `${folderOf({ 'rubric.yaml': 'points: { own-tests: 14 }' })}/rubric.yaml`,
  });
  const suite = textOf(PACKAGE_ROOT, 'reference/own-tests/LifeBoard.test.ts');
  const own = (result) => criterionIn(result, 'own-tests');

  grading('earn all if they notice every mistake', { ...BOARD, 'test/LifeBoard.test.ts': suite }, (result) =>
    expect(result.score).to.equal(114),
  );

  for (const [files, name] of [
    [BOARD, 'life-board/test/LifeBoard'],
    [GRID, 'life-grid/test/LifeGrid'],
  ] as const) {
    grading(
      `earn nothing for the examples in ${name}`,
      { ...files, 'a.test.ts': textOf(PACKAGE_ROOT, `student-template/${name}.test.ts`) },
      (result) => {
        expect(own(result).points).to.equal(0);
        expect(own(result).message)
          .to.include('3 tests counted')
          .and.include('None of your tests notices a board that wraps around.');
      },
    );
  }

  const unfair = `${IMPORTS}let runs = 0;
    it('is wrong', () => { runs++; expect(1).to.equal(2); });
    it('leans on a test that does not count', () => expect(runs).to.equal(1));
    it('never ends', () => { for (;;); });
    it('looks inside', () => expect((new LifeBoard(3, 3) as any).cells.length).to.equal(3));
    it('calls more', () => (new LifeBoard(3, 3) as any).population());
    it('asks what is left open', () => expect(() => new LifeBoard(3, 3).toggleState(9, 9)).to.throw());
    it('compares', () => expect(new LifeBoard(3, 3)).to.deep.equal(new LifeBoard(3, 3)));
    it('reads the source', () => expect(String(LifeBoard).length % 2).to.equal(String(LifeBoard).length % 2));
    describe('Cell', () => { (LifeBoard as any).nothing(); });
    it('toggles back', () => { const [board, seen] = [new LifeBoard(1, 1), [[false]]]; board.toggleState(0, 0); board.toggleState(0, 0); board.getState(seen); expect(seen).to.deep.equal([[false]]); });`;
  grading(
    'are set aside one by one, with the reason',
    {
      ...BOARD,
      'a.test.ts': unfair,
      'b.test.ts': 'it(',
      'c.test.ts': "test('a', () => {});",
      'd.test.ts': ' '.repeat(300_000),
    },
    (result) => {
      expect(own(result).points).to.equal(1);
      expect(result.notes[0].message).to.include('d.test.ts was not read: it is larger than the limit');
      expect(own(result).message).to.match(
        /"is wrong".*fails on a right[^]*"never ends".*never ends[^]*"looks inside".*more than the public[^]*"calls more".*calls population\(\)[^]*"leans on[^]*"asks what[^]*"compares".*two whole LifeBoard.*getState[^]*b\.test\.ts.*syntax error[^]*c\.test\.ts.*Jest's.*Use it/,
      );
    },
  );

  const grid = `import { expect } from 'chai'; import { LifeCell } from '../src/LifeCell'; import { LifeGrid } from '../src/LifeGrid';
    const PATTERN = ['OO.O.O', 'O.OO..', '.OO..O', 'O...OO', '.O.O.O'].map((row) => [...row].map((mark) => mark === 'O'));
    const read = (grid) => PATTERN.map((row, r) => row.map((_, c) => grid.cellAt(r, c).isAlive()));
    it('edits', () => { const cell = new LifeCell(); cell.die(); expect(cell.isAlive()).to.equal(false); cell.toggle(); cell.toggle(); expect(cell.isAlive()).to.equal(false); });
    it('steps', () => {
      const grid = new LifeGrid(5, 6);
      PATTERN.forEach((row, r) => row.forEach((alive, c) => alive && grid.cellAt(r, c).toggle()));
      new LifeGrid(5, 6); grid.plan(); grid.plan();
      expect(read(grid)).to.deep.equal(PATTERN);
      grid.act();
      const count = (r, c) => [-1, 0, 1].flatMap((a) => [-1, 0, 1].filter((b) => (a || b) && PATTERN[r + a]?.[c + b])).length;
      expect(read(grid)).to.deep.equal(PATTERN.map((row, r) => row.map((alive, c) => count(r, c) === 3 || (alive && count(r, c) === 2))));
    });`;
  grading(
    'can notice every mistake in life-grid too, in a file of any name',
    { ...GRID, 'GridTests.ts': grid },
    (result) => expect(own(result).points, own(result).message).to.equal(14),
  );
});
