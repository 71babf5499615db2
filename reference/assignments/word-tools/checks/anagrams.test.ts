import { expect } from 'chai';
import fc from 'fast-check';
import { anagrams as reference } from '../solution/src/letters';
import { anagrams } from '../src/letters';
import { lettersUpTo } from './support/arbitraries';

describe('anagrams', () => {
  it('of nothing is the empty word', () => {
    expect(anagrams('')).to.deep.equal(['']);
  });

  it('of three letters are six, in order', () => {
    expect(anagrams('cab')).to.deep.equal(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  });

  it('have no repeats', () => {
    expect(anagrams('zoo')).to.deep.equal(['ooz', 'ozo', 'zoo']);
  });

  it('use the cleaned word', () => {
    expect(anagrams('O, h!')).to.deep.equal(['ho', 'oh']);
  });

  it('of five different letters are 120', () => {
    expect(anagrams('blick')).to.have.lengthOf(120);
  });

  it('agree with the model answer', () => {
    fc.assert(
      fc.property(lettersUpTo(5), (word) => {
        expect(anagrams(word)).to.deep.equal(reference(word));
      }),
      { numRuns: 40 },
    );
  });
});
