// Work that reaches one of the grader's limits, which takes a while.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { secondsFor } from '../../dev/measure/cost';
import { BOARD, edited, folderOf, textOf, under } from '../../dev/testing/files';
import { AS_HANDED_IN, criterionIn, gradingTests, losses } from '../../dev/testing/grading';
import { BIN, shell } from '../../dev/testing/processes';
import { PACKAGE_ROOT } from '../../package';

describe('at the limits', () => {
  const grading = gradingTests(AS_HANDED_IN);

  const runaways = {
    'an endless loop inside built-ins': 'const big = new Array(2 ** 30); for (;;) big.indexOf(1);',
    'runaway memory': 'const kept: number[][] = []; for (;;) kept.push(new Array(1e5).fill(1));',
  };
  for (const [name, code] of Object.entries(runaways)) {
    grading(
      `${name} is named with its line, and costs only the criteria that step`,
      edited(BOARD, ['nextGeneration(): void {', `nextGeneration(): void {\n${code}`]),
      (result) => {
        expect(losses(result)).to.deep.equal({
          'simultaneous-update': 'fail never-finishes',
          'edge-neighbours': 'blocked',
          samples: 'blocked',
          'any-sequence': 'blocked',
          'rules-in-cell': 'blocked',
        });
        expect(criterionIn(result, 'simultaneous-update').evidence?.source?.[0].text).to.include(code);
      },
    );
  }

  const right = {
    'is twenty times slower than the reference': edited(BOARD, [
      'let count = 0;',
      'let count = 0; for (let wait = 0; wait < 250; wait++);',
    ]),
    'keeps a table of 3 MiB in a module variable': {
      ...BOARD,
      'Cell.ts': `export const table = new Uint8Array(3 * 2 ** 20);\n${BOARD['Cell.ts']}`,
    },
    'gives each board 6 MiB that only the collector can free': edited(BOARD, [
      'private readonly cells: Cell[][];',
      'private readonly cells: Cell[][]; private readonly scratch: object = [this, new ArrayBuffer(6 * 2 ** 20)];',
    ]),
  };
  for (const [name, files] of Object.entries(right)) {
    grading(`a right solution that ${name} scores 100`, files, (result) =>
      expect(losses(result)).to.deep.equal({}),
    );
  }
});

describe('a limit of the grader', () => {
  it("a type that fills the compiler's memory leaves that student not graded, and the class goes on", () => {
    const folder = folderOf({ ...under('class/a/', BOARD), ...under('class/c/', BOARD) });
    cpSync(join(PACKAGE_ROOT, 'reference', 'cases', 'files', 'heavy-type'), join(folder, 'class', 'b'), {
      recursive: true,
    });
    expect(shell(`node "${BIN}" grade class --jobs 1`, folder, 3)).to.match(/b: Not graded.*out of memory/);
    const { students } = JSON.parse(textOf(folder, 'grades', 'results.json'));
    expect(students.map(({ score }) => score)).to.deep.equal([100, null, 100]);
  });

  it('time spent suspended costs no points', async () => {
    // Slow on small boards alone, whose runs have the shortest time limit, and in a built-in, which takes no steps.
    const wait = "if (this.cells.length < 7) 'x'.repeat(1e6).indexOf('y');";
    const folder = folderOf(edited(BOARD, ['nextGeneration(): void {', `nextGeneration(): void {\n${wait}`]));
    // Part of the way through a check of slow code, that code is running, however fast or busy the machine is.
    const seconds = await secondsFor(async () => shell(`node "${BIN}" check`, folder));
    const child = spawn(process.execPath, [BIN, 'check', folder], { detached: true });
    const [said, ended] = [text(child.stdout), once(child, 'exit')];
    await sleep((seconds * 1000) / 3);
    // This is longer than a run on a small board may take.
    process.kill(-(child.pid as number), 'SIGSTOP');
    await sleep(15_000);
    process.kill(-(child.pid as number), 'SIGCONT');
    await ended;
    expect(await said).to.include('life-board: 100/100');
  });
});
