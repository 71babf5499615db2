import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import pMap from 'p-map';
import { BOARD, BOARD_TEMPLATE, fileOf, folderOf, textOf, under } from '../../dev/testing/files';
import { lifegrade } from '../../dev/testing/grading';
import { isRunning } from '../../dev/testing/processes';
import { ownModule } from '../../package';
import { startWorkers, TASKS_A_PROCESS } from './pool';

const stubs = (...ids: string[]) =>
  folderOf(Object.assign({}, ...ids.map((id) => under(`${id}/`, BOARD_TEMPLATE))));
const scoresIn = (out: string) =>
  Object.fromEntries(JSON.parse(textOf(out, 'results.json')).students.map(({ id, score }) => [id, score]));

describe('lifegrade grade, with workers that fail', () => {
  it('grades a submission again when its worker is killed', async () => {
    const marker = JSON.stringify(join(folderOf(), 'killed'));
    const killedOnce = `const fs = require('fs');
      exports.judge = (...args) => {
        if (fs.existsSync(${marker})) return require(${JSON.stringify(ownModule('harness/tasks'))}).judge(...args);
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

describe('workers with many tasks', () => {
  const start = (count) =>
    startWorkers(fileOf('tasks.js', 'exports.echo = async (item) => ({ item, pid: process.pid });'), count);
  const numbers = (length) => Array.from({ length }, (_, index) => index);
  const childProcesses = () =>
    process.getActiveResourcesInfo().filter((kind) => kind === 'ProcessWrap').length;

  it('are replaced, and lose no task that was waiting', async () => {
    const workers = start(1);
    const items = numbers(2 * TASKS_A_PROCESS + 1);
    const replies = await Promise.all(items.map((item) => workers.run('echo', item)));
    const pids = [...new Set(replies.map(({ pid }) => pid))];
    const running = pids.map(isRunning);
    await workers.close();
    expect(replies.map(({ item }) => item)).to.deep.equal(items);
    expect(running).to.deep.equal([false, false, true]);
  });

  it('start no new process once they are abandoned', async () => {
    const before = childProcesses();
    const workers = start(2);
    await pMap(numbers(2 * TASKS_A_PROCESS), (item) => workers.run('echo', item), { concurrency: 2 });
    const waiting = workers.run('echo', 0).catch((error) => error.message);
    workers.abandon();
    expect(await waiting).to.equal('it was stopped');
    await sleep(3000);
    expect(childProcesses()).to.be.at.most(before);
  });
});
