import { isObject } from '../../../spec/observe/sandboxed/realm';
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
export function supplyGlobals(
  global: typeof globalThis,
  printout: { print(values: unknown[], method?: string): void },
): void {
  const print = (...values: unknown[]): void => printout.print(values, 'error');
  const console = Object.fromEntries([
    ...PRINTING.map((name) => [name, (...values: unknown[]) => printout.print(values, name)]),
    ...SILENT.map((name) => [name, () => undefined]),
    ['assert', (holds: unknown, ...values: unknown[]) => holds || print('Assertion failed', ...values)],
  ]) as object;
  Object.assign(global, {
    console,
    Intl: plainIntl(),
    structuredClone: (value: unknown) => clone(global, value, new Map()),
  });
}

function clone(global: typeof globalThis, value: unknown, copies: Map<object, object>): unknown {
  if (typeof value === 'function') throw new global.TypeError('A function could not be cloned.');
  if (!isObject(value)) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof global.Date) return new global.Date(value.getTime());
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  const Kind = [global.Array, global.Map, global.Set].find((each) => value instanceof each) ?? global.Object;
  const copy = Reflect.construct(Kind, []) as object;
  copies.set(value, copy);
  const deep = (item: unknown): unknown => clone(global, item, copies);
  if (copy instanceof global.Map) {
    for (const [key, item] of value as typeof copy) copy.set(deep(key), deep(item));
  }
  if (copy instanceof global.Set) for (const item of value as typeof copy) copy.add(deep(item));
  for (const key of Object.keys(value)) Reflect.set(copy, key, deep(Reflect.get(value, key)));
  return copy;
}

const EPOCH = Date.UTC(2000, 0, 1);

/** Makes chance the same in every run. @returns A function that starts it afresh, in one of many ways. */
export function fixChance(global: typeof globalThis): (seed: number) => void {
  let state = 1;
  // Park and Miller's generator.
  global.Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return (seed) => void (state = 123456789 + seed * 7919);
}

/** @param elapsed Gives the milliseconds since the sandbox's own first moment. */
export function fixTime(global: typeof globalThis, elapsed: () => number): void {
  const now = (global.Date.now = () => EPOCH + Math.floor(elapsed()));
  global.Date = global.Date.prototype.constructor = new Proxy(global.Date, {
    construct: (Real, args: unknown[], Target) =>
      Reflect.construct(Real, args.length > 0 ? args : [now()], Target) as object,
    apply: (Real) => new Real(now()).toUTCString(),
  });
}

/**
 * Makes chance and time the same in every run. The clock moves on each time that it is read, so waiting ends.
 * @returns A function that sets both back.
 */
export function fixChanceAndTime(global: typeof globalThis): () => void {
  let clock = 0;
  const seedChance = fixChance(global);
  fixTime(global, () => clock++);
  return () => ((clock = 0), seedChance(0));
}

/** Student code can reach the driver's built-ins through any function of ours, so none of them may change. */
export function freezeOwnBuiltIns(): void {
  const iterators = [[], '', new Map(), new Set(), 'a'.matchAll(/a/g)].map((each) => each[Symbol.iterator]());
  const found = new Set<object>([globalThis, ...iterators]);
  for (const object of found) {
    Object.freeze(object);
    const parts = Object.values(Object.getOwnPropertyDescriptors(object)).map(({ value }): unknown => value);
    // A built-in method has nothing that the driver uses but the prototype that all functions share.
    const holders = parts.filter((part) => typeof part !== 'function' || object === globalThis);
    for (const part of [...holders, Reflect.getPrototypeOf(object)]) if (isObject(part)) found.add(part);
  }
}
