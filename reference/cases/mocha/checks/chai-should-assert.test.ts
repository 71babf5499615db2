import * as chai from 'chai';
import { Shelf, ShelfFullError, shelfOf } from '../src/Shelf';

const should = chai.should();
const assert: Chai.AssertStatic = chai.assert;

describe('chai should', () => {
  it('passes: on primitives', () => { shelfOf('Emma').count.should.equal(1); 'Emma'.should.be.a('string'); true.should.be.true; });
  it('passes: on an array from the shelf', () => { shelfOf('Emma').titles().should.eql(['Emma']); });
  it('passes: on the shelf', () => { new Shelf().should.be.instanceOf(Shelf).and.have.property('count', 0); });
  it('passes: on a function', () => { (() => new Shelf().remove('Emma')).should.throw(RangeError); });
  it('passes: not.exist', () => { should.not.exist(new Shelf().pick()); });
  it('fails: on undefined', () => { new Shelf().pick()!.should.equal(undefined); });
  it('fails: a missing title', () => { shelfOf('Emma').titles().should.include('Dune'); });
  xit('skipped: should be sorted', () => {});
});
describe('chai assert', () => {
  it('passes: equal is loose', () => { assert.equal<unknown>(shelfOf('Emma').count, '1'); });
  it('fails: strictEqual', () => { assert.strictEqual<unknown>(shelfOf('Emma').count, '1'); });
  it('fails: deepEqual is strict', () => { assert.deepEqual<unknown>([1], ['1']); });
  it('passes: kinds', () => { assert.isArray(new Shelf().titles()); assert.isNaN(NaN); assert.typeOf(new Date(0), 'date'); });
  it('passes: members', () => { assert.sameMembers(shelfOf('a', 'b').titles(), ['b', 'a']); assert.deepInclude([{ a: 1 }], { a: 1 }); });
  it('passes: throws', () => { assert.throws(() => new Shelf(0).add('Emma'), ShelfFullError, 'only 0'); });
  it('fails: throws reads the string as a pattern', () => { assert.throws(() => new Shelf(0).add('Emma'), 'add should throw'); });
  it('fails: doesNotThrow', () => { assert.doesNotThrow(() => new Shelf().remove('Emma')); });
  it('fails: isTrue', () => { assert.isTrue(1 as unknown); });
  it('fails: called directly', () => { assert(new Shelf().count > 0, 'empty'); });
  it('passes: a plugin', () => {
    chai.use(({ Assertion }) => Assertion.addMethod('hold', function (n: number) { new Assertion(this._obj.count).to.equal(n); }));
    (shelfOf('Emma').should as any).hold(1);
  });
});
