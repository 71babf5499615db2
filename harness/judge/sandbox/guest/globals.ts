import { deserialize, serialize } from '@ungap/structured-clone';
import { plainIntl } from './stand-ins';

const PRINTING = [
  'log',
  'info',
  'debug',
  'warn',
  'error',
  'trace',
  'table',
  'dir',
  'group',
  'groupCollapsed',
];
const SILENT = ['clear', 'count', 'countReset', 'groupEnd', 'time', 'timeLog', 'timeEnd'];

/** Supplies what a beginner's code uses and QuickJS lacks. */
export function supplyGlobals(printout: { print(values: unknown[], method?: string): void }): void {
  const print = (...values: unknown[]): void => printout.print(values, 'error');
  const console = Object.fromEntries([
    ...PRINTING.map((name) => [name, (...values: unknown[]) => printout.print(values, name)]),
    ...SILENT.map((name) => [name, () => undefined]),
    ['assert', (holds: unknown, ...values: unknown[]) => holds || print('Assertion failed', ...values)],
  ]) as object;
  Object.assign(globalThis, {
    console,
    Intl: plainIntl(),
    structuredClone: (value: unknown): unknown => deserialize(serialize(value)),
  });
}

const EPOCH = Date.UTC(2000, 0, 1);

/** Makes chance the same in every run. @returns A function that starts it afresh, in one of many ways. */
export function fixChance(): (seed: number) => void {
  let state = 1;
  // Park and Miller's generator.
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return (seed) => void (state = 123456789 + seed * 7919);
}

/** @param elapsed Gives the milliseconds since the sandbox's own first moment. */
export function fixTime(elapsed: () => number): void {
  const now = (Date.now = () => EPOCH + Math.floor(elapsed()));
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (Real, args: unknown[], Target) =>
      Reflect.construct(Real, args.length > 0 ? args : [now()], Target) as object,
    apply: (Real) => new Real(now()).toUTCString(),
  });
}
