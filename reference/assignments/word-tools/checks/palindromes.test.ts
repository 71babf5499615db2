import { expect } from 'chai';
import fc from 'fast-check';
import { isPalindrome } from '../src/letters';
import { lettersUpTo } from './support/arbitraries';

const mirror = (text: string) => [...text].reverse().join('');

describe('isPalindrome', () => {
  ['', 'x', 'noon', 'kayak', 'Level', 'Never odd, or even!'].forEach((text) => {
    it(`accepts "${text}"`, () => {
      expect(isPalindrome(text)).to.be.true;
    });
  });

  ['ab', 'test', 'zoo'].forEach((text) => {
    it(`rejects "${text}"`, () => {
      expect(isPalindrome(text)).to.be.false;
    });
  });

  it('accepts any word followed by its mirror image', () => {
    fc.assert(fc.property(lettersUpTo(8), (half) => isPalindrome(half + mirror(half))));
  });

  it('notices a difference in the very middle', () => {
    fc.assert(fc.property(lettersUpTo(8), (half) => !isPalindrome(half + 'mn' + mirror(half))));
  });
});
