import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { ASSIGNMENTS } from '../intake/assignment';
import { MANIFEST, templateFolder } from '../package';
import { defaultRubric } from '../score/rubric';
import { extractZip } from '../testing/extract';
import {
  BOARD,
  BOARD_TEMPLATE,
  fileOf,
  folderOf,
  GRID,
  GRID_TEMPLATE,
  HIGHLIFE_BOARD,
  textOf,
} from '../testing/files';
import { lifegrade } from '../testing/grading';
import { filesIn } from './own-files';
import { withRubricTable } from './rubric-table';

const squeezed = (text: string) => text.replace(/\s/g, '');
/** The longer lines that the solutions have and the templates do not. Compiling leaves most of them as they are. */
const SECRETS = Object.values({ ...BOARD, ...GRID })
  .flatMap((text) => text.split('\n').map(squeezed))
  .filter(
    (line) =>
      line.length > 34 &&
      !squeezed(Object.values({ ...BOARD_TEMPLATE, ...GRID_TEMPLATE }).join()).includes(line),
  )
  .filter((line) => !/^(import|for\(let)/.test(line));

function expectNoSolution(files: [string, Buffer][]) {
  const text = squeezed(
    files.map(([path, bytes]) => path + (path.endsWith('.tgz') ? gunzipSync(bytes) : bytes)).join(),
  );
  expect(SECRETS).to.have.length.above(15);
  expect(SECRETS.filter((line) => text.includes(line))).to.deep.equal([]);
  expect(text).not.to.match(/sourcesContent|reference\/(life-|examples)|countLiveNeighbours|label\.json/);
}

describe('a handout', () => {
  for (const assignment of ASSIGNMENTS) {
    it(`for ${assignment.id} stands alone, and holds nothing of the reference`, async () => {
      const out = join(folderOf(), 'kit');
      expect((await lifegrade(['handout', assignment.id, '--out', out])).code).to.equal(0);
      expect(readdirSync(out)).to.have.members([
        '.github',
        '.gitignore',
        '.lifegrade',
        '.vscode',
        'README.md',
        'package.json',
        'src',
        'test',
        'tsconfig.json',
      ]);
      const { scripts, devDependencies } = JSON.parse(textOf(out, 'package.json'));
      expect(scripts).to.include({ test: `lifegrade check --assignment ${assignment.id}` });
      for (const name of ['typescript', 'fast-check', 'mocha', 'chai']) {
        expect(devDependencies[name]).to.equal(MANIFEST.dependencies[name]);
      }
      expectNoSolution(filesIn(out));
    });

    it(`for ${assignment.id} states the grader's own criteria and points`, () => {
      const handout = textOf(templateFolder(assignment.id), 'README.md');
      expect(handout)
        .to.equal(withRubricTable(handout, assignment, defaultRubric(assignment)))
        .and.include('There are 100 points');
    });
  }

  it('carries a rubric, and states it', async () => {
    const out = folderOf({ '.git/HEAD': '' });
    await lifegrade([
      'handout',
      'life-board',
      '--out',
      out,
      '--rubric',
      fileOf('r.yaml', 'gate: false\npoints: { samples: 2.5 }'),
    ]);
    expect(textOf(out, 'README.md')).to.include('| `samples` | 2.5 |').and.not.include('scores 0 in all');
    expect(JSON.parse(textOf(out, 'package.json')).scripts.test).to.equal(
      'lifegrade check --rubric .lifegrade/rubric.yaml --assignment life-board',
    );
    expect(textOf(out, '.lifegrade', 'rubric.yaml')).to.include('samples: 2.5');
  });

  it("is not written over a student's work", async () => {
    const out = folderOf({ 'src/Cell.ts': 'mine' });
    expect(await lifegrade(['handout', 'life-board', '--out', out])).to.include({ code: 2 });
    expect(filesIn(out).map(String)).to.deep.equal(['src/Cell.ts,mine']);
  });
});

describe('a Gradescope bundle', () => {
  it("grades on a mock of the platform's folders, with nothing installed but Node", async () => {
    const root = folderOf({
      'submission/Cell.ts': HIGHLIFE_BOARD['Cell.ts'],
      'submission/LifeBoard.ts': HIGHLIFE_BOARD['LifeBoard.ts'],
    });
    const zip = join(folderOf(), 'autograder.zip');
    await lifegrade([
      'bundle',
      'gradescope',
      'life-board',
      '--out',
      zip,
      '--rubric',
      fileOf('r.yaml', 'points: { compiles: 4.5 }'),
    ]);
    await extractZip(zip, join(root, 'source'));
    copyFileSync(join(root, 'source', 'run_autograder'), join(root, 'run_autograder'));
    const run = () => {
      execFileSync(join(root, 'run_autograder'), {
        cwd: root,
        stdio: 'pipe',
        env: { PATH: process.env.PATH },
      });
      return JSON.parse(textOf(root, 'results', 'results.json'));
    };
    execFileSync(join(root, 'source', 'setup.sh'), { env: { PATH: process.env.PATH } });
    const results = run();
    expect(results).to.include({ score: 84.5, output_format: 'text' });
    expect(results.tests[8]).to.include({
      name: 'Birth rule (birth-rule)',
      score: 0,
      max_score: 7,
      status: 'failed',
    });

    rmSync(join(root, 'submission'), { recursive: true });
    mkdirSync(join(root, 'submission'));
    expect(run().output).to.include('There are no files.');
    expectNoSolution(filesIn(join(root, 'source')));
  });
});
