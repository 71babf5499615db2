import { expect } from 'chai';
import { Shelf } from '../src/Shelf';

describe('done', function () {
  this.timeout(400);
  it('passes: called at once', (done) => { done(); });
  it('passes: called with null', (done) => { done(null); });
  it('passes: called with false', (done) => { done(false); });
  it('passes: handed over as the callback', (done) => { new Shelf().addLater('Emma', 5, done); });
  it('passes: at the end of a chain', (done) => { new Shelf().add('Emma').borrow('Emma').then(() => done(), done); });
  it('fails: called with an error', (done) => { new Shelf(0).addLater('Emma', 5, done); });
  it('fails: called with a string', (done) => { done('no room'); });
  it('fails: called with an object', (done) => { done({ room: 0 }); });
  it('fails: given the resolved value', (done) => { new Shelf().add('Emma').borrow('Emma').then(done); });
  it('fails: never called', (done) => { expect(new Shelf().count).to.equal(0); });
  it('fails: throws first', (done) => { new Shelf().remove('Emma'); done(); });
  it('fails: assertion in the callback', (done) => {
    const shelf = new Shelf();
    shelf.addLater('Emma', 5, () => { expect(shelf.count).to.equal(2); done(); });
  });
  it('fails: also returns a promise', (done) => Promise.resolve().then(() => done()));
  it('fails: in an async function', async (done) => { await null; done(); });
  it.skip('skipped: would never call it', (done) => {});
  it('passes: after all those failures', (done) => { setTimeout(done, 5); });
});
describe('done in hooks', () => {
  beforeEach((done) => { new Shelf(0).addLater('Emma', 1, done); });
  it('never runs: the hook gave an error', () => {});
});
describe('done twice', () => {
  it('passes then fails: called twice', (done) => { done(); done(); });
  it('passes: follows the double call', () => {});
});
