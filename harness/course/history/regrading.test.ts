import fs, { appendFileSync, cpSync, existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { BOARD_TEMPLATE, fileOf, folderOf, textOf, under } from '../../dev/testing/files';
import { lifegrade, sharedJudges } from '../../dev/testing/grading';
import { lockOutput } from '../../files/output-guard';
import { filesIn } from '../../files/own-files';

const classOf = (...names: string[]) =>
  folderOf(
    Object.assign(
      {},
      ...names.map((name) =>
        under(`${name}/`, { ...BOARD_TEMPLATE, 'Cell.ts': `${BOARD_TEMPLATE['Cell.ts']}// ${name}` }),
      ),
    ),
  );
const overrides = (rows: string) => [
  '--overrides',
  fileOf('marks.csv', `student,criterion,points,reason\n${rows}`),
];
const resultsIn = (out: string) => JSON.parse(textOf(out, 'results.json'));

describe('grading again into the same folder', () => {
  let [input, out, runs] = ['', '', 0];
  const counting = () => ({ ...sharedJudges(), run: (...args) => (runs++, sharedJudges().run(...args)) });
  const again = (...args: string[]) => (
    (runs = 0),
    lifegrade(['grade', input, '--out', out, ...args], { startJudges: counting })
  );
  beforeEach(async () => {
    [input, out] = [classOf('a', 'b', 'c'), folderOf()];
    await again();
  });

  it('runs only what changed, and writes just what a fresh run does', async () => {
    appendFileSync(join(input, 'b', 'Cell.ts'), '\nlet wrong: number = "";');
    const [first, flags] = [
      out,
      [...overrides('a,total,50,'), '--rubric', fileOf('r.yaml', 'points: { samples: 1 }')],
    ];
    cpSync(first, (out = folderOf()), { recursive: true });
    await again(...flags);
    expect(runs).to.equal(1);
    const second = filesIn(out);
    out = first;
    await again(...flags, '--fresh');
    expect([runs, filesIn(out)]).to.deep.equal([3, second]);
    await again('--seed', '2');
    expect(runs).to.equal(3);
  });

  it('names a rubric and an overrides file that were left out, and a change that a total hides', async () => {
    await again(
      ...overrides('a,samples,5,\nc,total,50,'),
      '--rubric',
      fileOf('r.yaml', 'points: { compiles: 1 }'),
    );
    const { stdout } = await again(...overrides('c,total,50,'), '--forget');
    expect(stdout)
      .to.match(/b: 5 → 8, because the rubric r\.yaml was left out/)
      .and.include('c has a total of 50 from an override, which hides a change');
    expect((await again('--forget')).stdout).to.include(
      'c: 50 → 8, because the overrides file marks.csv was left out this time',
    );
  });

  it("leaves the instructor's files, and keeps those that were edited", async () => {
    writeFileSync(join(out, 'feedback', 'notes.txt'), 'mine');
    appendFileSync(join(out, 'grades.csv'), 'edited');
    expect((await again()).stdout).to.include('kept in kept-1: grades.csv');
    expect([
      textOf(out, 'feedback', 'notes.txt'),
      textOf(out, 'kept-1', 'grades.csv').slice(-6),
    ]).to.deep.equal(['mine', 'edited']);
    await again();
    expect(existsSync(join(out, 'kept-2'))).to.equal(false);
  });

  it('keeps the grade of a student who is gone, and refuses to replace the class with one late student', async () => {
    rmSync(join(input, 'c'), { recursive: true });
    await again();
    expect(resultsIn(join(out, 'kept-1')).students).to.have.lengthOf(3);
    const { code, stderr } = await lifegrade(['grade', classOf('late'), '--out', out]);
    expect([code, resultsIn(out).students.length]).to.deep.equal([2, 2]);
    expect(stderr).to.include(`lifegrade grade "${input}"`);
  });

  it('keeps the grades when no worker can start', async () => {
    const startJudges = () => ({ ...sharedJudges(), run: () => Promise.reject(new Error('no process')) });
    const { code, stderr } = await lifegrade(['grade', input, '--out', out, '--fresh'], { startJudges });
    expect([code, resultsIn(out).students.map(({ score }) => score)]).to.deep.equal([3, [8, 8, 8]]);
    expect(stderr).to.include('were kept');
  });

  it('refuses a second run at once, its own input, and an input that a link leads into it', async () => {
    const link = join(folderOf(), 'link');
    symlinkSync(out, link, 'junction');
    const release = await lockOutput(out);
    expect((await again().finally(release)).stderr).to.include('Another run is grading');
    expect((await lifegrade(['grade', input, '--out', input])).stderr).to.include(
      'both an input and where the results would go',
    );
    expect((await again('--overrides', join(link, 'grades.csv'))).code).to.equal(2);
    expect((await lifegrade(['grade', join(link, 'feedback'), '--out', out])).stderr).to.include(
      'would be replaced',
    );
  });

  it('tries a rename again, and does not fail for an old copy that it cannot delete', async () => {
    const { renameSync, rmSync: remove } = fs;
    let hasFailed = false;
    const busy = () => Object.assign(new Error('busy'), { code: 'EPERM' });
    fs.renameSync = (from, to) => {
      if (hasFailed) return renameSync(from, to);
      hasFailed = true;
      throw busy();
    };
    fs.rmSync = (path, options) => {
      if (existsSync(join(String(path), 'old'))) throw busy();
      remove(path, options);
    };
    const { code } = await again(...overrides('a,total,9,')).finally(() =>
      Object.assign(fs, { renameSync, rmSync: remove }),
    );
    expect([code, hasFailed, resultsIn(out).students[0].score]).to.deep.equal([0, true, 9]);
  });

  it('gives headings that follow the final points', async () => {
    await again(...overrides('a,total,100,'));
    expect(textOf(out, 'feedback', 'a.html'))
      .to.include('You have full marks')
      .and.not.include('Fix this first');
  });
});
