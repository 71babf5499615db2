import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { BOARD, edited, folderOf, GRID, HIGHLIFE_BOARD, textOf } from '../testing/files';
import { BIN, shell } from '../testing/processes';

const KITS = [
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

for (const { id, given, solution, faulty, tests } of KITS) {
  describe(`the ${id} handout, installed outside the checkout`, () => {
    const kit = join(folderOf(), 'my kït');
    const save = (files: Record<string, string>) =>
      Object.entries(files).forEach(([name, text]) =>
        writeFileSync(join(kit, 'src', name), text.replaceAll('\n', '\r\n')),
      );

    before(() => {
      shell(`node "${BIN}" handout ${id} --out "${kit}"`, folderOf());
      shell('npm install', kit);
    });

    it('fails as given, and compiles in the editor', () => {
      expect(shell('npm test', kit, 1))
        .to.include(`${id}: ${given}/100`)
        .and.include('Mend this next');
      shell('npx tsc --project . && npx tsc --project test', kit);
    });

    it('gives a reproduction that fails among their own tests', () => {
      save(faulty);
      const code = /test of your own:\n([^]*?)\n\n/.exec(shell('npm test', kit, 1))?.[1] as string;
      writeFileSync(
        join(kit, 'test', tests),
        textOf(kit, 'test', tests).replace(/expect\(\(\) => new.*/, () => code),
      );
      expect(shell('npm run test:own', kit, 1))
        .to.include('2 passing')
        .and.include('1 failing');
      shell('npx tsc --project test', kit);
    });

    it("passes when solved, with the instructor's very result, and with coverage", () => {
      save(solution);
      expect(shell('npm test --silent -- --format json', kit)).to.equal(
        shell(`node "${BIN}" check --format json`, kit),
      );
      expect(shell('npm run test:own', kit)).to.include('3 passing');
      expect(shell('npm run coverage', kit)).to.match(
        /spec reached[^]*All files +\| +100 \|[^]*own tests reached[^]*Cell\.ts/,
      );
      expect(textOf(kit, 'coverage', 'lcov.info')).to.match(/^SF:src.\w*Cell\.ts$/m);
      expect(existsSync(join(kit, 'coverage', 'index.html'))).to.equal(true);
    });

    it("has a launch configuration that stops in the student's own TypeScript", async () => {
      const [name, text] = Object.entries(solution)[0];
      save({ [name]: text.replace('isAlive(): boolean {', 'isAlive(): boolean { debugger;') });
      const [{ program, args }] = JSON.parse(textOf(kit, '.vscode', 'launch.json')).configurations;
      // A debugger client in the same process stands in for the editor's.
      const client = `import { Session } from 'node:inspector'; const session = new Session(), scripts = {}; session.connect();
        session.on('Debugger.scriptParsed', ({ params }) => (scripts[params.scriptId] = params));
        session.on('Debugger.paused', ({ params }) => { const { url, sourceMapURL } = scripts[params.callFrames[0].location.scriptId];
          console.error(url, sourceMapURL.slice(0, 21)); process.exit(); }); session.post('Debugger.enable');`;
      const flags = ['--import', `data:text/javascript,${encodeURIComponent(client)}`];
      const child = spawn(process.execPath, [...flags, program.replace('${workspaceFolder}', kit), ...args], {
        cwd: kit,
      });
      let said = '';
      child.stderr.on('data', (data) => (said += data));
      await once(child, 'close');
      expect(said).to.include(`src/${name} data:application/json`);
    });
  });
}
