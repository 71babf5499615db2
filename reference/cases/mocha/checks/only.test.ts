import { expect } from 'chai';
import { shelfOf } from '../src/Shelf';

const ran: string[] = [];
const right = () => { expect(shelfOf('Emma').count).to.equal(1); };
const wrong = () => { expect(shelfOf('Emma').count).to.equal(2); };

it('never runs: at the top level', wrong);
describe('unmarked', () => {
  before(() => { ran.push('unmarked'); });
  it('never runs: in an unmarked suite', wrong);
});
describe('marked tests', () => {
  before(() => { ran.push('marked'); });
  it.only('passes: marked', right);
  it.only('fails: marked', wrong);
  it.only('skipped: marked with no body');
  it('never runs: beside a marked test', wrong);
  describe.only('marked suite beside marked tests', () => { it('never runs: marked tests win', right); });
});
describe.only('marked suite', () => {
  it('passes: only the needed hooks ran', () => { expect(ran).to.eql(['marked']); });
  it('fails: in a marked suite', wrong);
  it.skip('skipped: in a marked suite', wrong);
  describe('child', () => { it('passes: in its child', right); });
});
describe.only('marked twice', () => {
  it('never runs: above a marked child', wrong);
  describe.only('marked child', () => { it('passes: in the marked child', right); });
  describe('other child', () => { it('never runs: in the other child', wrong); });
});
describe('deep', () => {
  context('deeper', () => { specify.only('passes: marked two levels down', right); });
});
describe.skip('switched off', () => {
  it.only('skipped: marked in a skipped suite', wrong);
});
