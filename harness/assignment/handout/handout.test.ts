import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { builtInAssignments, builtInRubric } from '../../built-ins';
import { BOARD, EXAMPLE_RUBRIC, fileOf, folderOf, textOf, under } from '../../dev/testing/files';
import { lifegrade } from '../../dev/testing/grading';
import { expectNoSolution } from '../../dev/testing/no-solution';
import { filesIn } from '../../files/own-files';
import { MANIFEST, PACKAGE_ROOT } from '../../package';
import { statementOf } from './handout-text';

describe('a handout', () => {
  for (const assignment of builtInAssignments()) {
    it(`for ${assignment.id} stands alone, and holds nothing of the reference`, async () => {
      const out = join(folderOf(), 'handout');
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
      const handout = textOf(PACKAGE_ROOT, 'student-template', assignment.id, 'README.md');
      expect(handout)
        .to.equal(statementOf(builtInRubric(assignment.id)))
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

describe("the handout of an instructor's own assignment", () => {
  const out = folderOf();
  before(() => lifegrade(['handout', '--rubric', EXAMPLE_RUBRIC, '--out', out]));

  it('states its rule, its edges, its notes and its points', () => {
    expect(textOf(out, 'README.md'))
      .to.match(
        /B36\/S23[^]*population\(\)[^]*wraps around[^]*born if 3 or 6[^]*`population` \| 6[^]*judges 110 of the 126 points/,
      )
      .and.not.match(/Conway|one cell wide|beyond the edge/);
  });

  it('holds nothing of a hidden test file', () => {
    const all = filesIn(out).map(
      ([path, bytes]) => path + (path.endsWith('.tgz') ? gunzipSync(bytes) : bytes),
    );
    expect(all.join()).not.to.match(/population\.test|follows a toggle|live cells of any board/);
  });

  it('is noticed when the work in it is graded by another rubric', async () => {
    const work = {
      ...under('a/src/', BOARD),
      'a/.lifegrade/rubric.yaml': textOf(out, '.lifegrade', 'rubric.yaml'),
    };
    const grades = folderOf();
    expect((await lifegrade(['grade', folderOf(work), '--out', grades])).stdout).to.include(
      '1 submission came in a handout with another rubric',
    );
    expect(textOf(grades, 'feedback', 'a.html')).to.match(/another rubric.*it differs in &quot;rule&quot;/);
  });
});
