import { expect } from 'chai';
import fc from 'fast-check';
import { countWords } from '../src/words';
import { occurrences, wordList } from './support/arbitraries';

describe('countWords', () => {
  it('is empty for empty text', () => {
    expect(countWords('').size).to.equal(0);
  });

  describe('on a short rhyme', () => {
    let counts: Map<string, number>;

    before(() => {
      counts = countWords('The wug saw the zib, and the zib ran');
    });

    it('has one entry for each different word', () => {
      expect(counts).to.have.all.keys('the', 'wug', 'saw', 'zib', 'and', 'ran');
    });

    it('counts a word that occurs once', () => {
      expect(counts.get('wug')).to.equal(1);
    });

    it('counts repeats, whatever their case and punctuation', () => {
      expect(counts.get('the')).to.equal(3);
      expect(counts.get('zib')).to.equal(2);
    });
  });

  it('starts afresh on each call', () => {
    countWords('blick blick');
    expect(countWords('blick')).to.deep.equal(new Map([['blick', 1]]));
  });

  it('agrees with counting by hand', () => {
    fc.assert(
      fc.property(wordList, (words) => {
        const counts = countWords(words.join(' '));
        for (const word of words) expect(counts.get(word), word).to.equal(occurrences(words, word));
      }),
    );
  });
});
