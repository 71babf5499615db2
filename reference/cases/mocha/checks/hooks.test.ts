import { expect } from 'chai';
import { Shelf, shelfOf } from '../src/Shelf';

const log: string[] = [];
const note = (word: string) => () => void log.push(word);
const broken = () => new Shelf().remove('Emma');

before(function () { this.room = 'study'; });
beforeEach(note('root'));
afterEach(note('/root'));

describe('order', () => {
  before(note('before'));
  beforeEach(note('outer'));
  afterEach(note('/outer'));
  after(note('after'));
  describe('inner', () => {
    beforeEach('a named hook', async () => { await null; log.push('inner'); });
    afterEach((done) => { log.push('/inner'); setTimeout(done, 1); });
    it('passes: nested tests come last', () => { expect(log.join(' ')).to.equal('before root outer /outer /root root outer inner'); });
  });
  it('passes: own tests come first', () => { expect(log).to.eql(['before', 'root', 'outer']); });
});
describe('shared this', () => {
  before(function () { this.shelf = shelfOf('Emma'); });
  beforeEach(function () { this.seen = this.currentTest!.title; });
  afterEach(function () { this.last = this.currentTest!.state; });
  it('passes: hooks unwound in order', () => { expect(log.slice(-5)).to.eql(['/inner', '/outer', '/root', 'after', 'root']); });
  it('passes: sees the root value', function () { expect(this.room).to.equal('study'); this.shelf.add('Dune'); });
  it('fails: expects a fresh shelf', function () { expect(this.shelf.count).to.equal(1); });
  it('passes: afterEach saw the failure', function () { expect(this.last).to.equal('failed'); });
  it('passes: knows its title', function () { expect(this.seen).to.equal(this.test!.title); });
  it.skip('skipped: not ready', broken);
});
describe('broken before', () => {
  before(broken);
  after(note('cleaned'));
  it('never runs: behind before', () => {});
  describe('child', () => { it('never runs: nested behind before', () => {}); });
});
describe('broken beforeEach', () => {
  let calls = 0;
  beforeEach(() => { if (++calls === 2) broken(); });
  it('passes: first set-up works', () => {});
  it('never runs: second set-up throws', () => {});
  it('never runs: third is dropped', () => {});
});
describe('broken afterEach', () => {
  afterEach(() => new Shelf().borrow('Emma'));
  describe('first child', () => { it('passes: ahead of afterEach', () => {}); });
  describe('second child', () => { it('never runs: behind afterEach', () => {}); });
});
describe('broken after', () => {
  after(broken);
  it('passes: ahead of after', () => {});
});
describe('later suite', () => {
  it('passes: after ran despite the broken before', () => { expect(log).to.include('cleaned'); });
  it('passes: cannot see a sibling this', function () { expect(this.shelf).to.equal(undefined); });
});
