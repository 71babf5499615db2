import { expect } from 'chai';
import fc from 'fast-check';
import { clean } from '../src/letters';
import { anyText, lettersUpTo } from './support/arbitraries';

describe('clean', () => {
  const examples: [string, string][] = [
    ['', ''],
    ['lazy', 'lazy'],
    ['LoUd', 'loud'],
    ["It's 4 U!", 'itsu'],
    ['a_b[c]', 'abc'],
    ['12, 34', ''],
  ];
  for (const [text, expected] of examples) {
    it(`turns "${text}" into "${expected}"`, () => {
      expect(clean(text)).to.equal(expected);
    });
  }

  it('leaves nothing but lower-case letters', () => {
    fc.assert(fc.property(anyText, (text) => /^[a-z]*$/.test(clean(text))));
  });

  it('keeps every letter', () => {
    fc.assert(
      fc.property(lettersUpTo(12), (word) => {
        expect(clean(word.toUpperCase())).to.equal(word);
      }),
    );
  });
});
