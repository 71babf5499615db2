import { join } from 'node:path';
import { expect } from 'chai';
import { ownModule } from '../package';
import { BOARD, BOARD_TEMPLATE, fileOf, folderOf, textOf, under } from '../testing/files';
import { lifegrade } from '../testing/grading';
import { startWorkers } from './pool';

const stubs = (...ids: string[]) =>
  folderOf(Object.assign({}, ...ids.map((id) => under(`${id}/`, BOARD_TEMPLATE))));
const scoresIn = (out: string) =>
  Object.fromEntries(JSON.parse(textOf(out, 'results.json')).students.map(({ id, score }) => [id, score]));

describe('lifegrade grade, with workers that fail', () => {
  it('grades a submission again when its worker is killed', async () => {
    const marker = JSON.stringify(join(folderOf(), 'killed'));
    const killedOnce = `const fs = require('fs');
      exports.judge = (...args) => {
        if (fs.existsSync(${marker})) return require(${JSON.stringify(ownModule('harness/judge/tasks'))}).judge(...args);
        fs.writeFileSync(${marker}, '');
        process.kill(process.pid, 'SIGKILL');
      };`;
    const out = folderOf();
    const { code } = await lifegrade(['grade', stubs('a', 'b'), '--out', out, '--jobs', '1'], {
      startJudges: (count) => startWorkers(fileOf('tasks.js', killedOnce), count),
    });
    expect([code, scoresIn(out)]).to.deep.equal([0, { a: 8, b: 8 }]);
  });

  it('says "not graded", never 0, when the workers keep dying', async () => {
    const out = folderOf();
    const startJudges = (count) =>
      startWorkers(fileOf('tasks.js', "throw new Error('out of memory')"), count);
    const { code, stdout } = await lifegrade(['grade', stubs('a'), '--out', out], { startJudges });
    expect([code, scoresIn(out)]).to.deep.equal([3, { a: null }]);
    expect(stdout).to.match(/a: Not graded\. The grader failed.*Grade again/);
    expect(await lifegrade(['check', folderOf(BOARD)], { startJudges })).to.include({ code: 3, stdout: '' });
  });
});
