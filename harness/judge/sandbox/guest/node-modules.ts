// Node's `assert` and `util`, from their packages for browsers. This is a bundle of its own.
import assert from 'assert/';
import { format, inspect } from 'node-inspect-extracted';
import util from 'util/';
import { isDeepEqual, isLooselyEqual } from './node-equality';

const isDeepStrictEqual = (a: unknown, b: unknown): boolean => isDeepEqual(a, b, true);

/** Makes an assertion of a comparison, and its opposite. */
function assertions(name: string, words: string, isEqual: (a: unknown, b: unknown) => boolean): object {
  const assertion =
    (operator: string, wanted: boolean) =>
    (actual: unknown, expected: unknown, message?: string | Error): void => {
      if (isEqual(actual, expected) === wanted) return;
      if (message instanceof Error) throw message;
      const [found, other] = [actual, expected].map((each) =>
        inspect(each, { depth: 4, breakLength: Infinity, compact: 5 }),
      );
      message ??= `expected ${found} to ${wanted ? '' : 'not '}${words} ${other}`;
      throw new assert.AssertionError({ actual, expected, operator, message });
    };
  const opposite = `not${name[0].toUpperCase()}${name.slice(1)}`;
  return { [name]: assertion(name, true), [opposite]: assertion(opposite, false) };
}

Object.assign(
  assert,
  assertions('equal', 'loosely equal', isLooselyEqual),
  assertions('strictEqual', 'equal', Object.is),
  assertions('deepEqual', 'loosely deep-equal', (a, b) => isDeepEqual(a, b, false)),
  assertions('deepStrictEqual', 'deeply equal', isDeepStrictEqual),
);
const { strictEqual, notStrictEqual, deepStrictEqual, notDeepStrictEqual } = assert;
Object.assign(
  assert.strict,
  { strictEqual, notStrictEqual, deepStrictEqual, notDeepStrictEqual },
  {
    equal: strictEqual,
    notEqual: notStrictEqual,
    deepEqual: deepStrictEqual,
    notDeepEqual: notDeepStrictEqual,
  },
);

const { types, inherits } = util;

/** The package has a symbol of its own for a function that brings its promise form with it. */
function promisify(original: () => void): unknown {
  return Reflect.get(original, Symbol.for('nodejs.util.promisify.custom')) ?? util.promisify(original);
}

export const modules: Readonly<Record<string, unknown>> = {
  assert,
  'assert/strict': assert.strict,
  util: { format, inspect, isDeepStrictEqual, types, promisify, inherits },
  'util/types': types,
};
