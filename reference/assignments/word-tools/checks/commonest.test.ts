import { assert } from 'chai';
import fc from 'fast-check';
import * as tools from '../src/words';
import { occurrences, wordList } from './support/arbitraries';

describe('commonest', () => {
  it('is undefined when there are no words', () => {
    assert.isUndefined(tools.commonest(' ?! '));
  });

  it('is the only word, if there is one', () => {
    assert.strictEqual(tools.commonest('wug'), 'wug');
  });

  it('is the word that occurs most', () => {
    assert.strictEqual(tools.commonest('zib Wug zab wug, zab WUG blick'), 'wug');
  });

  it('is the earliest word in a tie', () => {
    assert.strictEqual(tools.commonest('zab wug wug zab'), 'zab');
  });

  it('is never beaten by another word', () => {
    fc.assert(
      fc.property(wordList, (words) => {
        const best = occurrences(words, tools.commonest(words.join(' ')) ?? '');
        for (const word of words) assert.isAtLeast(best, occurrences(words, word));
      }),
    );
  });
});
