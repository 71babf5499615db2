import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { BOARD, fileOf, folderOf, textOf } from '../dev/testing/files';
import { lifegrade } from '../dev/testing/grading';

describe("a handout's coverage", () => {
  it('reports what the tests reached and what its own tests did, or else the syntax error', async () => {
    const handout = join(folderOf(), 'handout');
    await lifegrade(['handout', 'life-board', '--out', handout]);
    const unused = 'export function unused() {\n  return 1;\n}\n';
    for (const [name, text] of Object.entries(BOARD)) {
      writeFileSync(join(handout, 'src', name), name === 'Cell.ts' ? unused + text : text);
    }
    const summary = fileOf('summary.md', '');
    const { code, stdout } = await lifegrade(['coverage', handout], {
      env: { GITHUB_STEP_SUMMARY: summary },
    });
    expect(code).to.equal(0);
    expect(stdout).to.match(
      /grader's tests reached[^]* Cell\.ts .*\| 2 +\n LifeBoard\.ts +\| +100 [^]*own tests reached[^]* Cell\.ts .*\| 2,\d/,
    );
    expect(textOf(handout, 'coverage', 'lcov.info')).to.match(/SF:src.Cell\.ts\n[^]*?DA:2,0\n/);
    expect(textOf(summary)).to.include("What the grader's tests reached");

    writeFileSync(join(handout, 'src', 'Cell.ts'), 'export class Cell {\n  private alive = ;\n}\n');
    expect(await lifegrade(['coverage', handout]))
      .to.include({ code: 1, stderr: '' })
      .and.property('stdout')
      .match(/until your code compiles\.\nCell\.ts, line 2/);
  });

  it('runs nothing of the folder outside the sandbox, and writes through no link', async () => {
    const [outside, mine] = [join(folderOf(), 'escaped'), fileOf('mine.txt', 'mine')];
    const escape = `require('node:fs').writeFileSync(${JSON.stringify(outside)}, '');`;
    const work = folderOf({
      ...BOARD,
      'test/a.test.ts': escape,
      '.mocharc.js': escape,
      'nyc.config.js': escape,
      'coverage/notes.txt': 'kept',
    });
    symlinkSync(mine, join(work, 'coverage', 'lcov.info'));
    expect((await lifegrade(['coverage', work])).stdout).to.include("'node:fs' cannot be imported");
    expect([existsSync(outside), textOf(mine), textOf(work, 'coverage', 'notes.txt')]).to.deep.equal([
      false,
      'mine',
      'kept',
    ]);
  });
});
