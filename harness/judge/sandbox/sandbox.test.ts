import { expect } from 'chai';
import { XMLValidator } from 'fast-xml-parser';
import { BOARD, edited, HIGHLIFE_BOARD } from '../../dev/testing/files';
import { AS_HANDED_IN, criterionIn, gradingTests, losses } from '../../dev/testing/grading';
import { githubLog } from '../../reports/github';
import { junitReport } from '../../reports/junit';
import { PLAIN, textReport } from '../../reports/text';

const STEP = 'nextGeneration(): void {';
const inStep = (code: string, base = BOARD) => edited(base, [STEP, `${STEP}\n${code}`]);
const atTop = (code: string, base = BOARD) => ({ ...base, 'Cell.ts': `${code}\n${base['Cell.ts']}` });
const STEP_LINE = BOARD['LifeBoard.ts'].split('\n').findIndex((line) => line.includes(STEP)) + 2;
const NEVER_STEPS = ['edge-neighbours', 'samples', 'any-sequence', 'rules-in-cell'];

describe('student code in the sandbox', () => {
  const grading = gradingTests(AS_HANDED_IN);

  const runaways = {
    'an endless loop': 'while (true) { for (let i = 0; i < 3; i++) this.cells[0][0].isAlive(); }',
    'an endless loop that catches everything': 'for (;;) { try { for (;;) {} } catch {} }',

    'runaway recursion': 'this.nextGeneration();',
    'printing without end': "for (;;) console.log('again', this.cells);",
  };
  for (const [name, code] of Object.entries(runaways)) {
    grading(
      `${name} is named with its line, and costs only the criteria that step`,
      inStep(code),
      (result) => {
        const blocked = Object.fromEntries(NEVER_STEPS.map((id) => [id, 'blocked']));
        expect(losses(result)).to.deep.equal({ 'simultaneous-update': 'fail never-finishes', ...blocked });
        const { source, output } = criterionIn(result, 'simultaneous-update').evidence ?? {};
        expect(source?.[0]).to.include({ file: 'LifeBoard.ts', line: STEP_LINE });
        if (code.includes('console')) {
          expect(output)
            .to.match(/^again.*\(The rest of the output was cut\.\)\n$/s)
            .and.have.length.below(2200);
        }
      },
    );
  }

  grading(
    'process.exit at the top ends nothing, and a fault beside it is still found',
    atTop('declare const process: { exit(code: number): void };\nprocess.exit(0);', HIGHLIFE_BOARD),
    (result) => {
      expect(result.notes[0].message).to.match(/line 2, was set aside.*process.exit cannot be used/);
      expect(result.score).to.equal(84);
    },
  );

  grading(
    'process.exit in a method is a type error, which blocks the step',
    inStep('process.exit(0);'),
    (result) => {
      expect(criterionIn(result, 'compiles').message).to.include(
        `LifeBoard.ts, line ${STEP_LINE}: process belongs to Node`,
      );
      expect(criterionIn(result, 'simultaneous-update')).to.include({
        status: 'blocked',
        blockedBy: 'compiles',
      });
    },
  );

  const reach = `const worlds: any[] = [globalThis, Function('return this')(), console.log.constructor('return this')()];
    const real = ['require', 'fetch', 'WebAssembly', 'os', 'std', 'process.binding', 'process.mainModule', 'process.getBuiltinModule', 'process.env.PATH'];
    throw new Error('found: ' + real.filter((path) => worlds.some((world) => path.split('.').reduce((at, name) => at?.[name], world))));`;
  grading('reaches no process, file or network, even through our functions', inStep(reach), (result) => {
    expect(criterionIn(result, 'simultaneous-update').message).to.match(/Error: found:\s*\.$/);
  });

  grading(
    'cannot import a file of the machine',
    atTop(
      "import { name } from '/etc/passwd';\nimport * as fs from 'fs';\nconsole.log(name, fs.readFileSync('/etc/passwd'));",
    ),
    (result) => {
      expect(losses(result)).to.deep.equal({ compiles: 'fail' });
      expect(JSON.stringify(result)).not.to.include('root:');
    },
  );

  const thrown = {
    null: 'null',
    'a megabyte of text': "'x'.repeat(2 ** 20)",
    'markup and control characters': String.raw`new Error('<b>\0\x1b[31m]]>\ud800\n::error::forged ##[error]')`,
    'something that cannot be looked at': 'new Proxy({}, { get() { throw 1; }, ownKeys() { throw 1; } })',
  };
  for (const [name, value] of Object.entries(thrown)) {
    grading(
      `throwing ${name} leaves every report valid`,
      inStep(`if (Date.now()) throw ${value};`),
      (result) => {
        expect(losses(result)['simultaneous-update']).to.equal('fail');
        expect(JSON.stringify(result)).to.have.length.below(20_000);
        expect(XMLValidator.validate(junitReport(result))).to.equal(true);
        expect(junitReport(result) + textReport(result, PLAIN)).not.to.match(/(?!\n)[\p{Cc}\p{Cs}]/u);
        const commands = githubLog(result, '').replace(/^::stop-commands::(.+)\n[^]*\n::\1::\n/, '');
        expect(commands.trimEnd().split('\n')).to.have.lengthOf(2);
        expect(commands).not.to.include('##[');
      },
    );
  }

  const tampering = `JSON.stringify = () => '{"answers":[]}'; JSON.parse = () => []; Object.keys = () => []; Reflect.ownKeys = () => [];
    Object.assign(Array.prototype, { indexOf: () => -1, join: () => '', map: () => [], every: () => true, toJSON: () => [] });
    try { console.log.constructor('Object.entries = Reflect.ownKeys = () => []')(); } catch {}`;
  const withId = edited(HIGHLIFE_BOARD, [
    'private alive = false;',
    'private alive = false; private id = Math.random();',
  ]);
  grading('replacing built-ins gains nothing', atTop(tampering, withId), (result) => {
    expect(Object.keys(losses(result))).to.deep.equal([
      'birth-rule',
      'samples',
      'any-sequence',
      'no-position',
    ]);
  });

  grading(
    '@ts-nocheck hides no type error',
    atTop('// @ts-nocheck\nconst wrong: number = "one";'),
    (result) => {
      expect(losses(result)).to.deep.equal({ compiles: 'fail' });
    },
  );

  const right = {
    'prints, clones and waits for the clock':
      inStep(`console.table(structuredClone([new Map([[1, new Set([new Date()])]]), new Uint8Array(2)]));
      const until = Date.now() + 3; while (new Date().getTime() < until);`),
    'adds to Array once, and ends with a demonstration': {
      ...atTop("Object.defineProperty(Array.prototype, 'last', { value: 1 });"),
      'LifeBoard.ts': `${BOARD['LifeBoard.ts']}\nconst demo = new LifeBoard(20, 20);\nfor (let i = 0; i < 20; i++) demo.nextGeneration();`,
    },

    'expects the arrays that it is given to be its own kind': edited(BOARD, [
      'getState(currentState: boolean[][]): void {',
      `getState(currentState: boolean[][]): void {
        const rows = [currentState, ...currentState];
        if (!rows.every((row) => row instanceof Array) || new Set(rows).size < rows.length) throw new Error();`,
    ]),
    'uses syntax that the compiler has to leave alone': inStep(`const a = [[1, 2]], f = [() => 1]; let i = 0;
      outer: for (;;) { do { if (a[i++]?.[0]) continue outer; } while (false); break; }
      [a[0][0], a[0][1]] = [a[0][1], a[0][0]]; a[0][--i - 1]++; ({ x: a[0][0] } = { x: f[0]() });
      function inner() { return a[0][i]; } new (class { n = inner(); })(); const o = { get i() { return i; } };
      if (String(a) !== '1,1' || o.i !== 1) throw new Error(String(a));`),
  };
  for (const [name, files] of Object.entries(right)) {
    grading(`a right solution that ${name} scores 100`, files, (result) =>
      expect(losses(result)).to.deep.equal({}),
    );
  }
});
