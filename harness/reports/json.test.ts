import { expect } from 'chai';
import fc from 'fast-check';
import { classJson, json } from './json';

describe('results.json', () => {
  it('is the same written a student at a time as written whole', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('a\nb', '\u2028', '\u009b', ']\n}\n'),
    );
    const student = fc.record({ id: text, criteria: fc.array(fc.jsonValue(), { maxLength: 2 }) });
    const results = fc.record({ notes: fc.array(text), students: fc.array(student, { minLength: 1 }) });
    fc.assert(
      fc.property(results, (result) => {
        expect([...classJson(result as never)].join('')).to.equal(json(result));
      }),
      { seed: 1 },
    );
  });
});
