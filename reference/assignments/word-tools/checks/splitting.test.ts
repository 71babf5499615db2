import { expect } from 'chai';
import fc from 'fast-check';
import { splitWords } from '../src/words';
import { lettersUpTo } from './support/arbitraries';

describe('splitWords', () => {
  it('finds no words in empty text', () => {
    expect(splitWords('')).to.eql([]);
  });

  it('splits at spaces', () => {
    expect(splitWords('one lazy wug')).to.eql(['one', 'lazy', 'wug']);
  });

  it('splits at tabs and newlines', () => {
    expect(splitWords('one\ttwo\nthree')).to.eql(['one', 'two', 'three']);
  });

  it('ignores extra spaces', () => {
    expect(splitWords('  far   apart ')).to.eql(['far', 'apart']);
  });

  it('cleans each word, and drops those with no letters', () => {
    expect(splitWords("Don't - STOP!!")).to.eql(['dont', 'stop']);
  });

  it('undoes join', () => {
    fc.assert(
      fc.property(fc.array(lettersUpTo(6, 1), { maxLength: 6 }), (words) => {
        expect(splitWords(words.join(' '))).to.eql(words);
      }),
    );
  });
});
