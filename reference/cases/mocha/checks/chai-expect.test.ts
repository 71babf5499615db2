import { AssertionError, expect } from 'chai';
import { Shelf, ShelfFullError, shelfOf } from '../src/Shelf';

describe('chai expect', () => {
  let shelf: Shelf;
  beforeEach(() => { shelf = shelfOf('Emma', 'Dune'); });

  it('passes: deep equal', () => { expect(shelf.titles()).to.deep.equal(['Emma', 'Dune']); });
  it('fails: equal on arrays', () => { expect(shelf.titles()).to.equal(['Emma', 'Dune']); });
  it('passes: members', () => { expect(shelf.titles()).to.be.an('array').that.has.members(['Dune', 'Emma']).and.lengthOf(2); });
  it('fails: ordered members', () => { expect(shelf.titles()).to.have.ordered.members(['Dune', 'Emma']); });
  it('passes: properties', () => { expect(shelf).to.have.nested.property('books[1]', 'Dune'); expect(shelf).to.respondTo('add'); });
  it('fails: a getter is not own', () => { expect(shelf).to.have.own.property('count'); });
  it('passes: keys', () => { expect(shelf).to.have.all.keys('books', 'capacity'); expect(new Map([['a', 1]])).to.have.keys('a'); });
  it('passes: numbers', () => { expect(0.1 + 0.2).to.be.closeTo(0.3, 1e-9).and.within(0, 1); expect(shelf.count).to.be.oneOf([1, 2]); });
  it('passes: strings', () => { expect(shelf.titles().join()).to.match(/^Emma/).and.contain('Dune'); });
  it('fails: truthy is not true', () => { expect(shelf.count).to.be.true; });
  it('fails: not empty', () => { expect(shelf.titles(), 'titles').to.be.empty; });
  it('passes: throw with a class', () => { expect(() => shelf.remove('Kim')).to.throw(RangeError, /Kim/); });
  it('passes: throw with a property', () => { expect(() => new Shelf(0).add('Kim')).to.throw(ShelfFullError).with.property('capacity', 0); });
  it('fails: throw with another class', () => { expect(() => shelf.remove('Kim')).to.throw(TypeError); });
  it('fails: throw with no wrapper', () => { expect(shelf.remove('Kim')).to.throw(); });
  it('passes: throw on an unbound method', () => { expect(shelf.remove).to.throw(TypeError); });
  it('passes: increase', () => { expect(() => shelf.add('Kim')).to.increase(shelf, 'count').by(1); });
  it('passes: checks nothing', () => { expect(shelf.count === 99); expect(shelf.count).to.equal; });
  it('fails: a misspelt property', () => { (expect(true).to.be as any).ture; });
  it('fails: a matcher from another library', () => { (expect(2) as any).toBe(2); });
  it('passes: the error has a message', () => { expect(() => expect([1]).to.eql([2])).to.throw(AssertionError, 'expected [ 1 ] to deeply equal [ 2 ]'); });
  it('fails: expect.fail', () => { expect.fail('to do'); });
  it('skipped: sorts its titles');
});
