import assert from 'assert';
import util from 'util';
import { expect } from 'chai';
import { Shelf, ShelfFullError, shelfOf } from '../src/Shelf';

function caught(action: () => unknown): any {
  try { action(); } catch (error) { return error; }
}

function printed(shelf: Shelf): string[] {
  const lines: string[] = [];
  const real = console.log;
  console.log = (...words) => void lines.push(words.join(' '));
  try { shelf.print(); } finally { console.log = real; }
  return lines;
}

describe('stubs', () => {
  const { random } = Math;
  const { now } = Date;
  afterEach(() => { Math.random = random; Date.now = now; });
  it('passes: captures printing', () => { expect(printed(shelfOf('Emma', 'Dune'))).to.eql(['1. Emma', '2. Dune']); });
  it('fails: expects other printing', () => { expect(printed(shelfOf('Emma'))).to.eql(['Emma']); });
  it('passes: fixes Math.random', () => { Math.random = () => 0.99; expect(shelfOf('Emma', 'Dune').pick()).to.equal('Dune'); });
  it('passes: Math.random is back', () => { expect(Math.random).to.equal(random); });
  it('passes: fixes Date.now', () => { Date.now = () => 0; expect(Date.now()).to.equal(0); });
  it('passes: makes setTimeout instant', () => {
    const real = globalThis.setTimeout;
    const shelf = new Shelf();
    globalThis.setTimeout = ((action: () => void) => action()) as any;
    try { shelf.addLater('Emma', 9000, () => {}); } finally { globalThis.setTimeout = real; }
    expect(shelf.count).to.equal(1);
  });
});
describe('built-ins', () => {
  it('passes: clones', () => { const value = { on: new Date(1), by: new Map([[1, new Set([2])]]) }; assert.deepStrictEqual(structuredClone(value), value); });
  it('fails: a clone loses its class', () => assert.ok(structuredClone(new Shelf()) instanceof Shelf));
  it('fails: cloning a function', () => { structuredClone({ shelfOf }); });
  it('passes: inspects a shelf', () => assert.equal(util.inspect(shelfOf('Emma')), "Shelf { capacity: 3, books: [ 'Emma' ] }"));
  it('passes: inspects a map', () => assert.equal(util.inspect(new Map([['a', -0]])), "Map(1) { 'a' => -0 }"));
  it('passes: isDeepStrictEqual', () => assert.ok(util.isDeepStrictEqual(shelfOf('Emma'), shelfOf('Emma'))));
  it('fails: isDeepStrictEqual on a copy', () => assert.ok(util.isDeepStrictEqual(new Shelf(), { ...new Shelf() })));
  it('passes: promisify', async () => { const shelf = new Shelf(); await util.promisify(shelf.addLater).call(shelf, 'Emma', 1); assert.equal(shelf.count, 1); });
  it('passes: arrays are arrays', () => assert.ok(new Shelf().titles() instanceof Array));
  it('passes: errors are errors', () => { const e = caught(() => new Shelf(0).add('Emma')); assert.ok(e instanceof ShelfFullError && e instanceof Error && util.types.isNativeError(e)); });
  it('fails: the wrong kind of error', () => assert.ok(caught(() => new Shelf().remove('Emma')) instanceof TypeError));
  it('passes: writing to a getter throws', () => assert.throws(() => { (new Shelf() as any).count = 1; }, TypeError));
  it('passes: printing for real', () => shelfOf('Emma').print());
  it.skip('skipped: stubs console.error', () => {});
});
