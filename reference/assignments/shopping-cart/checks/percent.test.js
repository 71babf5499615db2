import { expect } from 'chai';
import fc from 'fast-check';
import { percentOff } from '../src/money.js';

describe('percentOff', () => {
  it('gives what is left to pay', () => {
    expect(percentOff(2000, 25)).to.equal(1500);
  });

  it('rounds to the nearest cent', () => {
    expect(percentOff(999, 10)).to.equal(899);
    expect(percentOff(991, 10)).to.equal(892);
  });

  it('rounds a half up', () => {
    expect(percentOff(101, 50)).to.equal(51);
  });

  it('refuses a percentage outside 0 to 100', () => {
    expect(() => percentOff(100, -1)).to.throw(RangeError);
    expect(() => percentOff(100, 101)).to.throw(RangeError);
  });

  it('takes nothing off at 0, and everything at 100', () => {
    fc.assert(
      fc.property(fc.nat(99999), (cents) => {
        expect(percentOff(cents, 0)).to.equal(cents);
        expect(percentOff(cents, 100)).to.equal(0);
      }),
    );
  });
});
