import { expect } from 'chai';
import { withCredit } from './credit';

const criteria = [
  { id: 'opening', kind: 'tests' },
  { id: 'deposits', kind: 'tests', needs: ['opening'] },
  { id: 'statement', kind: 'tests' },
  { id: 'whole', kind: 'tests', needs: ['opening'], isAsHandedIn: true },
  { id: 'shape', kind: 'tests', gate: true },
] as never;

const verdicts = (statuses: object) =>
  new Map(Object.entries(statuses).map(([id, status]) => [id, { status }]));
const before = verdicts({
  opening: 'fail',
  deposits: 'fail',
  statement: 'fail',
  whole: 'fail',
  shape: 'pass',
});
const allPass = { opening: 'pass', deposits: 'pass', statement: 'pass', whole: 'pass', shape: 'pass' };
const credited = (after: object) =>
  withCredit({ criteria }, before, { root: 'opening', owner: 'opening', verdicts: verdicts(after) });

describe('credit for a repair', () => {
  it('goes only to what needs the repaired criterion, which itself still fails', () => {
    const after = Object.fromEntries(credited(allPass) ?? []);
    expect(Object.keys(after).filter((id) => after[id].status === 'pass')).to.deep.equal([
      'deposits',
      'shape',
    ]);
    expect(after.deposits.repairedFor).to.equal('opening');
  });

  it('is not given if the repaired work fails a gate', () =>
    expect(credited({ ...allPass, shape: 'fail' })).to.equal(undefined));

  it('is not given if nothing gains', () =>
    expect(credited({ ...allPass, deposits: 'fail' })).to.equal(undefined));
});
