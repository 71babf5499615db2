// The modules that a test file may import, besides mocha and Node's `assert` and `util`.
import * as chai from 'chai';
import * as fc from 'fast-check';
import { TIMERS, wait } from '../../sandbox/guest/event-loop';
import { isCalledByTest } from '../../sandbox/guest/guard';
import type { Loading } from '../protocol';

export function asModule(exports: object): object {
  return { ...exports, default: exports, __esModule: true };
}

let isShouldOn = false;
const should = chai.should();
const { get, set } = Object.getOwnPropertyDescriptor(Object.prototype, 'should') as PropertyDescriptor;
// `should` puts chai on every object, where student code must not reach it.
Object.defineProperty(Object.prototype, 'should', {
  set,
  get(this: unknown): unknown {
    return isShouldOn && isCalledByTest() ? get?.call(this) : undefined;
  },
});
const turnShouldOn = (): Chai.Should => ((isShouldOn = true), should);
const chaiModule = asModule({ ...chai, should: turnShouldOn, Should: turnShouldOn });
const fastCheck: Record<string, unknown> = { ...fc, __esModule: true };
fastCheck.default = fastCheck;

/** fast-check with another `assert`. */
export function fastCheckWith(
  assert: (property: fc.IRawProperty<unknown[]>, settings?: fc.Parameters<unknown[]>) => unknown,
): object {
  return Object.assign(fastCheck, { assert });
}

/** Whether two values are the same, or are arrays of such. chai's own comparison is far slower, and agrees where this holds. */
function isPlainlyEqual(a: unknown, b: unknown, depth: number): boolean {
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length || depth > 3) return false;
  for (let index = a.length - 1; index >= 0; index--) {
    const item: unknown = a[index];
    // chai tells 0 from -0.
    if (
      (item !== b[index] || item === 0) &&
      !Object.is(item, b[index]) &&
      !isPlainlyEqual(item, b[index], depth + 1)
    ) {
      return false;
    }
  }
  return true;
}

chai.config.deepEqual = (a: unknown, b: unknown) =>
  isPlainlyEqual(a, b, 0) || (chai.util as unknown as { eql(a: unknown, b: unknown): boolean }).eql(a, b);

chai.config.truncateThreshold = 120;

/** Each is called when it is imported. @param names Takes what Node would make a global. */
export const LIBRARY_MODULES: Readonly<Record<string, (names: Record<string, unknown>) => unknown>> = {
  chai: () => chaiModule,
  'chai/register-should': (names) => (names.should = turnShouldOn()),
  'chai/register-expect': (names) => (names.expect = chai.expect),
  'chai/register-assert': (names) => (names.assert = chai.assert),
  perf_hooks: () => ({ performance }),
  process: () => process,
  'timers/promises': () => ({
    setTimeout: wait,
    setImmediate: (value: unknown) => new Promise((resolve) => TIMERS.setImmediate(resolve, value)),
  }),
};

let isTerse = false;
const { assert } = chai.Assertion.prototype;

// Putting the two values into words takes chai longer than most tests take.
chai.Assertion.prototype.assert = function (this: Chai.AssertionStatic, ...args) {
  if (!isTerse) return assert.apply(this, args);
  if (Boolean(args[0]) === Boolean(chai.util.flag(this, 'negate'))) throw new chai.AssertionError('');
};

export function configureChai(loading: Pick<Loading, 'isTerse' | 'isBuiltIn'>): void {
  isTerse = loading.isTerse === true;
  // Half of an assertion's time goes into looking for misspelt words. The built-in tests and a trial's have none.
  chai.config.useProxy = !isTerse && !loading.isBuiltIn;
}
