import { expect } from 'chai';
import { Shelf } from '../src/Shelf';

const log: string[] = [];
const broken = () => new Shelf().remove('Emma');

describe('in tests', () => {
  it.skip('skipped: it.skip', broken);
  xit('skipped: xit', broken);
  xspecify('skipped: xspecify', broken);
  it('skipped: no body');
  it('skipped: this.skip', function () { this.skip(); log.push('went on'); });
  it('skipped: this.skip after await', async function () { await null; this.skip(); });
  it('skipped: this.skip with done', function (done) { this.skip(); done(); });
  it('skipped: this.skip in a timer', function (done) { setTimeout(() => this.skip(), 1); });
  it('fails: throws ahead of this.skip', function () { broken(); this.skip(); });
  it('fails: this.skip in an arrow', () => { (this as any).skip(); });
  it('passes: returns early', () => { if (new Shelf().count === 0) return; broken(); });
});
describe.skip('describe.skip', () => {
  log.push('body');
  before(broken);
  it('skipped: in describe.skip', broken);
  describe('child', () => { it('skipped: nested in describe.skip', broken); });
});
xdescribe('xdescribe', () => { it('skipped: in xdescribe', broken); });
describe('in before', () => {
  before(function () { this.skip(); });
  after(() => { log.push('after'); });
  it('skipped: by before', broken);
  describe('child', () => {
    before(() => { log.push('child before'); });
    it('skipped: nested, by before', broken);
  });
});
describe('in beforeEach', () => {
  let calls = 0;
  beforeEach(function () { if (++calls === 1) this.skip(); });
  afterEach(() => { log.push('afterEach'); });
  it('skipped: by beforeEach', broken);
  it('passes: the next one runs', () => {});
});
describe('in after', () => {
  after(function () { this.skip(); });
  it('passes: ahead of a skip in after', () => {});
});
describe('at the end', () => {
  it('passes: the right things ran', () => { expect(log).to.eql(['body', 'after', 'afterEach', 'afterEach']); });
});
