import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { BOARD, edited, folderOf, GRID, HIGHLIFE_BOARD, textOf } from '../../dev/testing/files';
import { BIN, shell } from '../../dev/testing/processes';

const HANDOUTS = [
  {
    id: 'life-board',
    given: 8,
    solution: BOARD,
    faulty: edited(HIGHLIFE_BOARD, ["'./Cell'", "'./Cell.js'"]),
    tests: 'LifeBoard.test.ts',
  },
  {
    id: 'life-grid',
    given: 10,
    solution: GRID,
    faulty: edited(GRID, ['=== 2)', '=== 4)'], ["'./LifeCell'", "'./LifeCell.ts'"]),
    tests: 'LifeGrid.test.ts',
  },
];

for (const { id, given, solution, faulty, tests } of HANDOUTS) {
  describe(`the ${id} handout, installed outside the checkout`, () => {
    const handout = join(folderOf(), 'my händout');
    const save = (files: Record<string, string>) =>
      Object.entries(files).forEach(([name, text]) =>
        writeFileSync(join(handout, 'src', name), text.replaceAll('\n', '\r\n')),
      );

    before(() => {
      shell(`node "${BIN}" handout ${id} --out "${handout}"`, folderOf());
      shell('npm install', handout);
    });

    it('fails as given, and compiles in the editor', () => {
      expect(shell('npm test', handout, 1))
        .to.include(`${id}: ${given}/100`)
        .and.include('Fix this next');
      shell('npx tsc --project . && npx tsc --project test', handout);
    });

    it('notices a flag that npm has kept for itself', () => {
      expect(shell('npm test --only samples 2>&1', handout, 2)).to.include(
        `Run this instead: npx lifegrade check --assignment ${id} --only samples`,
      );
    });

    it('gives a reproduction that fails among their own tests', () => {
      save(faulty);
      const code = /test of your own:\n([^]*?)\n\n/.exec(shell('npm test', handout, 1))?.[1] as string;
      writeFileSync(
        join(handout, 'test', tests),
        textOf(handout, 'test', tests).replace(/expect\(\(\) => new.*/, () => code),
      );
      expect(shell('npm run test:own', handout, 1))
        .to.include('2 passing')
        .and.include('1 failing');
      shell('npx tsc --project test', handout);
    });

    it("passes when solved, with the instructor's very result, and with coverage", () => {
      save(solution);
      expect(shell('npm test --silent -- --format json', handout)).to.equal(
        shell(`node "${BIN}" check --format json`, handout),
      );
      expect(shell('npm run test:own', handout)).to.include('3 passing');
      expect(shell('npm run coverage', handout)).to.match(
        /grader's tests reached[^]*All files +\| +100 \|[^]*own tests reached[^]*Cell\.ts/,
      );
      expect(textOf(handout, 'coverage', 'lcov.info')).to.match(/^SF:src.\w*Cell\.ts$/m);
      expect(existsSync(join(handout, 'coverage', 'index.html'))).to.equal(true);
    });

    it("has a launch configuration that stops in the student's own TypeScript", async () => {
      const [name, text] = Object.entries(solution)[0];
      save({ [name]: text.replace('isAlive(): boolean {', 'isAlive(): boolean { debugger;') });
      const [{ program, args }] = JSON.parse(textOf(handout, '.vscode', 'launch.json')).configurations;
      // A debugger client in the same process stands in for the editor's.
      const client = `import { Session } from 'node:inspector'; const session = new Session(), scripts = {}; session.connect();
        session.on('Debugger.scriptParsed', ({ params }) => (scripts[params.scriptId] = params));
        session.on('Debugger.paused', ({ params }) => { const { url, sourceMapURL } = scripts[params.callFrames[0].location.scriptId];
          console.error(url, sourceMapURL.slice(0, 21)); process.exit(); }); session.post('Debugger.enable');`;
      const flags = ['--import', `data:text/javascript,${encodeURIComponent(client)}`];
      const child = spawn(
        process.execPath,
        [...flags, program.replace('${workspaceFolder}', handout), ...args],
        {
          cwd: handout,
        },
      );
      let said = '';
      child.stderr.on('data', (data) => (said += data));
      await once(child, 'close');
      expect(said).to.include(`src/${name} data:application/json`);
    });
  });
}
