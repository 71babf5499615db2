import { expect } from 'chai';
import fc from 'fast-check';
import { reverse } from '../src/letters';
import { anyText } from './support/arbitraries';

describe('reverse', () => {
  it('leaves the empty string alone', () => {
    expect(reverse('')).to.equal('');
  });

  it('leaves one character alone', () => {
    expect(reverse('q')).to.equal('q');
  });

  it('reverses a word', () => {
    expect(reverse('stressed')).to.equal('desserts');
  });

  it('keeps capitals, spaces and punctuation', () => {
    expect(reverse('Hi, you!')).to.equal('!uoy ,iH');
  });

  it('swaps the two parts of a joined string', () => {
    fc.assert(
      fc.property(anyText, anyText, (a, b) => {
        expect(reverse(a + b)).to.equal(reverse(b) + reverse(a));
      }),
    );
  });
});
