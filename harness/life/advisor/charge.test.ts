import { expect } from 'chai';
import { charge } from './charge';

const source = {
  problems: [],
  brokenSignatures: [],
  outline: { classes: [], functions: [], variables: [] },
};
const fail = (more = {}) => ({ status: 'fail' as const, ...more });
const crashOn = (line: number) => ({
  crash: { kind: 'threw', text: 'TypeError', place: { file: 'Cell.ts', line } },
});

function charged(findings: object) {
  const verdicts = [...charge(new Map(Object.entries(findings)), source)];
  return Object.fromEntries(
    verdicts.map(([id, { blockedBy, followsFrom }]) => [
      id,
      blockedBy ? `blocked by ${blockedBy}` : followsFrom ? `follows ${followsFrom}` : 'charged',
    ]),
  );
}

describe('charging a mistake', () => {
  it('charges a crash on one line once, in whatever order the criteria come', () => {
    const findings = Object.entries({
      'toggle-state': fail(crashOn(3)),
      'size-constructor': fail(crashOn(3)),
      'set-state': fail(crashOn(9)),
    });
    for (const order of [findings, findings.toReversed()]) {
      expect(charged(Object.fromEntries(order))).to.deep.equal({
        'size-constructor': 'charged',
        'set-state': 'charged',
        'toggle-state': 'blocked by size-constructor',
      });
    }
  });

  it('has a whole game follow from a wrong step, unless it shows a mistake of its own', () => {
    expect(
      charged({ 'birth-rule': fail(), samples: fail(), 'any-sequence': fail({ cause: 'its own' }) }),
    ).to.deep.equal({ 'birth-rule': 'charged', samples: 'follows birth-rule', 'any-sequence': 'charged' });
  });

  it('blocks what could not be seen by a criterion that fails, and never by one that is blocked', () => {
    const findings = {
      'size-constructor': fail(crashOn(3)),
      'edge-neighbours': fail(crashOn(3)),
      'birth-rule': fail({ lacks: 'wired cells' }),
    };
    expect(charged(findings)['birth-rule']).to.equal('blocked by size-constructor');
  });

  it('never blocks a criterion with nothing to blame', () =>
    expect(charged({ samples: fail({ lacks: 'a step' }) })).to.deep.equal({ samples: 'charged' }));
});
