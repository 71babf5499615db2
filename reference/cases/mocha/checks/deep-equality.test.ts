import assert from 'assert';
import { expect } from 'chai';
import { Shelf, shelfOf } from '../src/Shelf';

function loop(name: string) {
  const node: Record<string, unknown> = { name };
  node.next = node;
  return node;
}

// Each pair is compared three ways, and the three do not always agree.
const pairs: [string, unknown, unknown][] = [
  ['maps in another order', new Map([[1, 'a'], [2, 'b']]), new Map([[2, 'b'], [1, 'a']])],
  ['maps with loosely equal values', new Map([['a', 1]]), new Map([['a', '1']])],
  ['sets of objects in another order', new Set([{ a: 1 }, { a: 2 }]), new Set([{ a: 2 }, { a: 1 }])],
  ['different sets', new Set([1]), new Set([2])],
  ['equal dates', new Date(5), new Date(5)],
  ['different dates', new Date(5), new Date(6)],
  ['invalid dates', new Date(NaN), new Date(NaN)],
  ['NaN', [NaN], [NaN]],
  ['zero and minus zero', [0], [-0]],
  ['two shelves', shelfOf('Emma'), shelfOf('Emma')],
  ['a shelf and a plain object', new Shelf(), { capacity: 3, books: [] }],
  ['no prototype', Object.create(null), {}],
  ['an undefined property', { a: undefined }, {}],
  ['symbol keys', { [Symbol.for('a')]: 1 }, { [Symbol.for('a')]: 2 }],
  ['holes and undefined', new Array(2), [undefined, undefined]],
  ['an array with extras', 'Emma'.match(/E/), ['E']],
  ['equal typed arrays', Uint8Array.of(1, 2), Uint8Array.of(1, 2)],
  ['typed arrays of two kinds', Uint8Array.of(1), Int8Array.of(1)],
  ['typed zeros', Float64Array.of(0), Float64Array.of(-0)],
  ['equal errors', new RangeError('a'), new RangeError('a')],
  ['errors with other messages', new Error('a'), new Error('b')],
  ['errors with other causes', new Error('a', { cause: 1 }), new Error('a', { cause: 2 })],
  ['different boxed numbers', Object(1), Object(2)],
  ['boxed and plain', Object('a'), 'a'],
  ['regex flags', /a/g, /a/i],
  ['equal cycles', loop('a'), loop('a')],
  ['different cycles', loop('a'), loop('b')],
];

describe('deep equality', () => {
  for (const [name, a, b] of pairs) {
    it(`legacy: ${name}`, () => assert.deepEqual(a, b));
    it(`strict: ${name}`, () => assert.deepStrictEqual(a, b));
    it(`chai: ${name}`, () => { expect(a).to.eql(b); });
  }
  it('skipped: weak maps');
});
