import { expect } from 'chai';
import { builtInRubric } from '../../built-ins';
import { compile } from '../compile/compile';
import { OverLimit, Usage } from '../tests/limits';
import { runTests } from '../tests/test-runner';
import { engineNow, trimEngine } from './engine';
import { stockMachines } from './machine';

const { assignment } = builtInRubric('life-board');

/** Loads some code that throws what it has found, and gives that. */
async function load(code: string) {
  const { modules } = compile(assignment, [{ name: 'Cell.ts', path: 'Cell.ts', text: code }]).program;
  const { failure } = await runTests(
    modules,
    { files: ['Cell.ts'], target: 'student', seed: 1 },
    { isTrial: false },
  );
  return failure?.message;
}

describe('an engine that has run one program', () => {
  it('has nothing of it for the next', async () => {
    const look =
      'throw new Error([typeof globalThis.secret, typeof [].mine, Math.random(), Object.keys(globalThis)].join());';
    const first = await load(look);
    const engine = engineNow();
    await load(
      "globalThis.secret = 'mine'; Array.prototype.mine = 7; Math.random(); Object.freeze(globalThis);",
    );
    expect(first).to.match(/^Error: undefined,undefined,0\.\d+/);
    expect([await load(look), engineNow()]).to.have.ordered.members([first, engine]);
  });

  it('is let go if its memory has grown', async () => {
    await load('new Uint8Array(20 * 2 ** 20).fill(1);');
    const engine = engineNow();
    trimEngine();
    await stockMachines();
    expect(engineNow()).not.to.equal(engine);
  });
});

describe('a limit on the whole submission', () => {
  for (const [unit, most] of Object.entries({
    'million steps': { steps: 1000, seconds: 300 },
    minutes: { steps: Infinity, seconds: -1 },
  })) {
    it(`in ${unit} gives no verdict`, async () => {
      const { modules } = compile(assignment, [
        { name: 'Cell.ts', path: 'Cell.ts', text: 'for (let n = 0; n < 1e5; n++);' },
      ]).program;
      const usage = new Usage(most);
      const run = () => runTests(modules, { files: ['Cell.ts'], target: 'student', seed: 1 }, { usage });
      expect(
        await run()
          .then(run)
          .catch((error) => error),
      )
        .to.be.instanceOf(OverLimit)
        .with.property('message')
        .that.includes(unit);
    });
  }
});
