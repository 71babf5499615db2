// The modules that a test file may import, besides mocha and Node's `assert` and `util`.
import * as chai from 'chai';
import * as fc from 'fast-check';
import { TIMERS, wait } from './event-loop';
import { isCalledByTest } from './guard';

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
const fastCheck = asModule({ ...fc });
chai.config.truncateThreshold = 120;

/** Each is called when it is imported. @param names Takes what Node would make a global. */
export const LIBRARY_MODULES: Readonly<Record<string, (names: Record<string, unknown>) => unknown>> = {
  chai: () => chaiModule,
  'chai/register-should': (names) => (names.should = turnShouldOn()),
  'chai/register-expect': (names) => (names.expect = chai.expect),
  'chai/register-assert': (names) => (names.assert = chai.assert),
  'fast-check': () => fastCheck,
  perf_hooks: () => ({ performance }),
  process: () => process,
  'timers/promises': () => ({
    setTimeout: wait,
    setImmediate: (value: unknown) => new Promise((resolve) => TIMERS.setImmediate(resolve, value)),
  }),
};
