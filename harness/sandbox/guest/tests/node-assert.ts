// What a test file gets for `node:assert`: chai's assert, with the forms that only Node's has.
import { assert } from 'chai';

type Expected = RegExp | ErrorConstructor | object | string;

function checkError(thrown: readonly unknown[], expected?: Expected): void {
  assert(thrown.length > 0, 'Missing expected exception.');
  const [error] = thrown;
  if (expected instanceof RegExp) return assert.match(String(error), expected);
  if (typeof expected === 'function') {
    const isClass = expected === Error || expected.prototype instanceof Error;
    return assert(
      isClass ? error instanceof expected : (expected as (error: unknown) => unknown)(error),
      `${String(error)} is not the expected error.`,
    );
  }
  for (const [key, value] of Object.entries(typeof expected === 'object' ? expected : {})) {
    const own = (Object(error) as Record<string, unknown>)[key];
    if (value instanceof RegExp) assert.match(String(own), value);
    else assert.deepEqual(own, value);
  }
}

const settled = async (work: unknown): Promise<unknown> =>
  typeof work === 'function' ? (work as () => unknown)() : work;

const COMMON = {
  throws(work: () => unknown, expected?: Expected): void {
    try {
      work();
    } catch (error) {
      return checkError([error], expected);
    }
    checkError([]);
  },
  rejects: (work: unknown, expected?: Expected): Promise<void> =>
    settled(work).then(
      () => checkError([]),
      (error: unknown) => checkError([error], expected),
    ),
  doesNotReject: settled,
  notDeepStrictEqual: assert.notDeepEqual.bind(assert),
  doesNotMatch: assert.notMatch.bind(assert),
};

function assertWith(more: object): object {
  return Object.assign((holds: unknown, message?: string) => assert(holds, message), assert, COMMON, more);
}

export const strictAssert = assertWith({
  equal: assert.strictEqual.bind(assert),
  notEqual: assert.notStrictEqual.bind(assert),
});
export const nodeAssert = assertWith({ strict: strictAssert });
