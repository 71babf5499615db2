import { expect } from 'chai';
import { hasWorkedFor, now, within } from './deadline';

describe('the backstop on time', () => {
  it('stops work that never ends, and passes on what other work gives or throws', () => {
    expect(within(20, spin)).to.equal(undefined);
    expect(within(60_000, () => 1)).to.deep.equal({ value: 1 });
    expect(() => within(60_000, () => JSON.parse(''))).to.throw(SyntaxError);
  });

  it('does not count an hour in which the process slept', () => {
    const { clock, processor } = now();
    expect(hasWorkedFor(60_000, { clock: clock - 3_600_000, processor })).to.equal(false);
    expect(hasWorkedFor(1, { clock: clock - 3_600_000, processor: { user: 0, system: 0 } })).to.equal(true);
  });
});

function spin(): never {
  for (;;);
}
