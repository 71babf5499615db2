import { expect } from 'chai';
import { suggestion } from './suggest';

describe('a suggestion', () => {
  const known = ['birth-rule', 'survival-rule'];

  it('is made for a slip or the start of a word', () => {
    for (const written of ['birht-rule', 'Birth']) {
      expect(suggestion(written, known)).to.include('"birth-rule"');
    }
  });

  it('is not made for another word, or for an empty cell', () => {
    for (const written of ['compiles', '']) expect(suggestion(written, known)).to.equal('');
  });
});
