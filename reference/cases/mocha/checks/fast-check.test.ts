import { expect } from 'chai';
import fc from 'fast-check';
import { Shelf, shelfOf } from '../src/Shelf';

const options = { seed: 42, numRuns: 30 };
const titles = fc.array(fc.string(), { maxLength: 3 });
type Model = { count: number };

const add = (limit: number): fc.Command<Model, Shelf> => ({
  check: (model) => model.count < limit,
  run: (model, shelf) => { shelf.add('Emma'); expect(shelf.count).to.equal(++model.count); },
});
const remove: fc.Command<Model, Shelf> = {
  check: (model) => model.count > 0,
  run: (model, shelf) => { shelf.remove('Emma'); expect(shelf.count).to.equal(--model.count); },
};
const followsModel = (limit: number) =>
  fc.property(fc.commands([fc.constant(add(limit)), fc.constant(remove)]), (commands) =>
    fc.modelRun(() => ({ model: { count: 0 }, real: new Shelf(2) }), commands));

describe('fast-check', () => {
  it('passes: keeps titles', () => fc.assert(fc.property(titles, (ts) => { expect(shelfOf(...ts).titles()).to.eql(ts); }), options));
  it('fails: returns false', () => fc.assert(fc.property(titles, (ts) => shelfOf(...ts).count < 2), options));
  it('fails: returns the chai assertion', () => fc.assert(fc.property(fc.nat(), (n) => expect(n).to.equal(n) as any), options));
  it('passes: never asserted', () => { fc.property(fc.nat(), () => false); });
  it('passes: pre', () => fc.assert(fc.property(titles, (ts) => { fc.pre(ts.length > 0); return shelfOf(...ts).count > 0; }), options));
  it('fails: pre never holds', () => fc.assert(fc.property(fc.nat(), () => fc.pre(false)), { seed: 1, numRuns: 2 }));
  it('passes: async', () => fc.assert(fc.asyncProperty(fc.string(), async (t) => (await shelfOf(t).borrow(t)) === t), options));
  it('fails: async rejects', async () => { await fc.assert(fc.asyncProperty(fc.string(), async (t) => { await new Shelf().borrow(t); }), options); });
  it('passes: commands', () => fc.assert(followsModel(2), options));
  it('fails: commands overfill', () => fc.assert(followsModel(9), options));
  it('passes: shrinks', () => { expect(fc.check(fc.property(fc.nat(), (n) => n < 10), options).counterexample).to.eql([10]); });
  it('passes: a seed repeats', () => {
    const book = fc.record({ id: fc.uuid(), price: fc.double(), sold: fc.bigInt(), on: fc.date() });
    expect(fc.sample(book, options)).to.eql(fc.sample(book, options));
  });
  it('fails: a given example', () => fc.assert(fc.property(fc.nat(), (n) => n !== 12345), { ...options, examples: [[12345]] }));
  it.skip('skipped: too many runs', () => fc.assert(fc.property(titles, () => true), { seed: 1, numRuns: 1e9 }));
});
