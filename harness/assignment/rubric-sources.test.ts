// What a test's import means, and what of an instructor's files may reach a student.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { BOARD, fileOf, folderOf, HIGHLIFE_BOARD, textOf, under } from '../dev/testing/files';
import { criterionIn, gradeOf, lifegrade } from '../dev/testing/grading';
import { filesIn } from '../files/own-files';

const COMPARES = `import { expect } from 'chai';
  import { LifeBoard } from '../src/LifeBoard';
  import { LifeBoard as Right } from '../solution/src/LifeBoard';
  const next = (Board) => { const state = [[true, true, true], [true, false, true], [true, false, false]]; const board = new Board(state); board.nextGeneration(); board.getState(state); return state; };
  it('agrees', () => expect(next(LifeBoard)).to.deep.equal(next(Right)));`;
const PLAIN = "import '../src/LifeBoard';\nit('passes', () => {});\n";

function course(rubric: string, files: object = {}) {
  const folder = folderOf({
    'rubric.yaml': `assignment: life-board\n${rubric}`,
    ...under('solution/src/', BOARD),
    'checks/secret.test.ts': COMPARES,
    ...files,
  });
  const [path, out] = [join(folder, 'rubric.yaml'), join(folder, 'handout')];
  return { rubric: path, out, handout: () => lifegrade(['handout', '--rubric', path, '--out', out]) };
}
const SECRET = '{ id: secret, points: 5, tests: checks/secret.test.ts, hidden: true }';
const BOTH = `solution: solution\ncriteria: [{ id: open, points: 5, tests: checks/open.test.ts }, ${SECRET}]`;

describe("a test's import", () => {
  it("of a real file is that file, though it is called like the student's", async () => {
    const { rubric } = course(`criteria: [${SECRET}]`);
    const points = async (work) => criterionIn(await gradeOf(work, { rubric }), 'secret').points;
    expect(await Promise.all([BOARD, HIGHLIFE_BOARD].map(points))).to.deep.equal([5, 0]);
  });

  const refused = {
    'a hidden test': [
      {
        'checks/open.test.ts': `${PLAIN}require('./shared');`,
        'checks/shared.ts': "export * from './secret.test.js';",
      },
      /hidden tests of secret: .*open\.test\.ts → .*shared\.ts → .*secret\.test\.ts/,
    ],
    'the solution': [
      { 'checks/open.test.ts': `${PLAIN}import\n'../solution/src/Cell';` },
      /reach a solution: .*open\.test\.ts → .*Cell\.ts/,
    ],
    "a real src in place of the student's": [
      { 'checks/open.test.ts': PLAIN, ...under('src/', BOARD) },
      /imports your own .*LifeBoard\.ts, and nothing of the student's/,
    ],
  };
  for (const [what, [files, message]] of Object.entries(refused)) {
    it(`of ${what} is refused in a test that is handed out`, async () => {
      const { handout, out } = course(BOTH, files);
      expect((await handout()).stderr).to.match(message);
      expect(existsSync(out)).to.equal(false);
    });
  }

  it('in a comment is none, and a helper goes into the handout, which lists it and can run it', async () => {
    const { handout, out } = course(BOTH, {
      'checks/open.test.ts': `// import './secret.test';\nimport sizes from '../data/sizes.json';\n${PLAIN}it('reads', () => sizes.side.toFixed());`,
      'data/sizes.json': '{ "side": 3 }',
    });
    expect((await handout()).stdout).to.match(/Students can read[^]*sizes\.json/);
    expect(textOf(out, 'README.md')).to.include('sizes.json');
    expect(
      filesIn(join(out, '.lifegrade', 'checks')).map(([path]) => path.split('/').at(-1)),
    ).to.have.members(['open.test.ts', 'sizes.json']);
    expect(
      criterionIn(await gradeOf(BOARD, { rubric: join(out, '.lifegrade', 'rubric.yaml') }), 'open').points,
    ).to.equal(5);
  });
});

describe("an instructor's solution", () => {
  it('that fails a test stops the handout', async () => {
    expect((await course('solution: solution\nrule: B36/S23').handout()).stderr).to.include(
      'The solution fails birth-rule',
    );
  });

  it("and mistakes judge the students' tests, once the work is handed in, and their source stays unseen", async () => {
    const { rubric, out, handout } = course(
      'points: { own-tests: 4 }\nsolution: solution\nmistakes: [{ in: high, is: birth at six }, { in: same, is: nothing }]',
      {
        'high/src/Cell.ts': HIGHLIFE_BOARD['Cell.ts'],
        'same/Cell.ts': BOARD['Cell.ts'],
      },
    );
    const tests = `${COMPARES.replace(/.*Right }.*|\n.*agrees.*/g, '')}
      it('leaves the middle dead', () => expect(next(LifeBoard)[1][1]).to.equal(false));
      it('pries', () => { throw new Error(String(LifeBoard)); });`;
    const { points, message } = criterionIn(
      await gradeOf({ ...BOARD, 'a.test.ts': tests }, { rubric }),
      'own-tests',
    );
    expect(message).to.include('None of your tests notices nothing').and.not.include('class LifeBoard');
    await handout();
    const inHandout = await gradeOf(BOARD, { rubric: join(out, '.lifegrade', 'rubric.yaml') });
    expect([points, criterionIn(inHandout, 'own-tests').awaits]).to.deep.equal([2, 'hand-in']);
  });
});

it('a bundle is never written over a zip that is no autograder', async () => {
  const out = fileOf('submissions.zip', 'mine');
  expect([
    (await lifegrade(['bundle', 'gradescope', 'life-board', '--out', out])).code,
    textOf(out),
  ]).to.deep.equal([2, 'mine']);
});
