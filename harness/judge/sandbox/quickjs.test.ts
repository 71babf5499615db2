import { expect } from 'chai';
import { compile } from '../compile/compile';
import { stockMachines } from './machine';

/** Loads some code as a submission, and gives its engine, what it printed, and what it ran out of. */
function load(code: string) {
  const { program } = compile(lifeBoard, [{ name: 'Cell.ts', path: 'Cell.ts', text: code }]);
  const engine = quickJsEngines(lifeBoard).start(program.modules);
  const request = JSON.stringify({ calls: [], reload: true, listen: true });
  const { reply = '{}', exhausted, steps } = engine.run(request, 1_000_000);
  engine.close();
  return { engine, output: JSON.parse(reply).output, exhausted, steps };
}

describe('an engine that has graded one submission', () => {
  beforeEach(stockMachines);

  const look = `console.log(typeof globalThis.secret, [3].indexOf(3), Math.random(), Object.keys(globalThis));
    for (let turn = 0; turn < 9_000; turn++);`;

  it('is used for the next, which finds nothing of the last', () => {
    const first = load(look);
    const vandal = load(`globalThis.secret = 'mine'; Array.prototype.indexOf = () => 7; Math.random();
      console.log([3].indexOf(3)); Object.freeze(globalThis); for (;;);`);
    const next = load(look);
    expect(vandal).to.include({ engine: first.engine, exhausted: 'endless' });
    expect(first.output).to.match(/^undefined 0 0\.\d+ /);
    expect(next).to.include(first);
  });

  const spoilers = {
    'its memory has grown': 'new Uint8Array(20 * 2 ** 20).fill(1);',
    'its memory has run out': 'const kept = []; for (;;) kept.push(new Uint8Array(2 ** 20));',
  };
  for (const [name, code] of Object.entries(spoilers)) {
    it(`is not used again if ${name}`, () => {
      expect(load(code).engine).not.to.equal(load(look).engine);
    });
  }

  it('is never shared by two submissions at once', () => {
    const { program } = compile(lifeBoard, []);
    load(look);
    expect(quickJsEngines(lifeBoard).start(program.modules)).not.to.equal(
      quickJsEngines(lifeBoard).start(program.modules),
    );
  });
});
