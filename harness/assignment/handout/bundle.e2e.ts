import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { fileOf, folderOf, HIGHLIFE_BOARD } from '../../dev/testing/files';
import { gradescope } from '../../dev/testing/gradescope';
import { lifegrade } from '../../dev/testing/grading';
import { expectNoSolution } from '../../dev/testing/no-solution';
import { filesIn } from '../../files/own-files';

describe('a Gradescope bundle', () => {
  it("grades on a mock of the platform's folders, with nothing installed but Node", async () => {
    const zip = join(folderOf(), 'autograder.zip');
    const rubric = fileOf('r.yaml', 'points: { compiles: 4.5 }\nlate: { per-day: 10 }\ntimezone: UTC');
    await lifegrade(['bundle', 'gradescope', 'life-board', '--out', zip, '--rubric', rubric]);
    const { source, submit } = await gradescope(zip);
    const results = submit(HIGHLIFE_BOARD);
    expect(results).to.include({ score: 84.5, output_format: 'text' });
    expect(results.tests[8]).to.include({
      name: 'Birth rule (birth-rule)',
      score: 0,
      max_score: 7,
      status: 'failed',
    });
    expect(submit(HIGHLIFE_BOARD, '2026-11-01T21:00:00.000000-08:00'))
      .to.include({ score: 64.4 })
      .and.property('output')
      .include('2 days late');
    expect(submit({}).output).to.include('There are no files.');
    expectNoSolution(filesIn(source));
    expect(
      readdirSync(source, { recursive: true }).filter((path) => String(path).endsWith('.wasm')),
    ).to.have.lengthOf(1);
  });
});
