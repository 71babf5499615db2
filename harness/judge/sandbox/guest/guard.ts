// Tests and student code share one set of built-ins, as they do in Node. A test may replace one, as with a stub of
// `Math.random`. Student code may not, or it could make any assertion pass.
import { isObject } from '../../inspect/contents';

const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, apply } = Reflect;
const fileNameGetter = getOwnPropertyDescriptor(Function.prototype, 'fileName')?.get as () =>
  string | undefined;
const RealError = Error;
const guards = new WeakSet<object>();

/** The folder, `tests` or `student`, of the file in which a function was written. */
export function authorOf(value: unknown): string | undefined {
  return typeof value === 'function' ? apply(fileNameGetter, value, [])?.split('/')[0] : undefined;
}

/** Whether a test file has called the function that calls this one. */
export function isCalledByTest(): boolean {
  return /[( ]tests\/[^\n]*:\d+\)?$/.test(String(new RealError().stack).split('\n')[2]);
}

/** Anyone may add to these, as a student who gives arrays a `sum` method does. */
const EXTENSIBLE = new Set<object>([globalThis, Math, Array.prototype, String.prototype, Number.prototype]);
/** The language or a library looks for these on an array, so they may not be among the additions. */
const LOOKED_FOR = [
  'then',
  'toJSON',
  Symbol.toStringTag,
  Symbol.toPrimitive,
  Symbol.isConcatSpreadable,
  Symbol.for('fast-check/cloneMethod'),
];
/** On the prototypes of objects and errors, these sway no assertion, and Node's `inspect` needs them plain. */
const LEFT_WRITABLE: readonly PropertyKey[] = ['constructor', 'name', 'message'];

/** A guard makes each use a call. These are used in every loop, and no test has cause to replace one. */
const NEVER_REPLACED: readonly PropertyKey[] = [
  'constructor',
  Symbol.iterator,
  ...'next call apply Array Object Function Math Number Boolean String Symbol Reflect JSON'.split(' '),
];

/** @param open Objects that anyone may change, since no verdict rests on them. */
export function guardBuiltIns(open: readonly object[]): void {
  fixPrototypes();
  showGuardsAsPlain();
  for (const key of LOOKED_FOR) defineProperty(Array.prototype, key, { writable: true, configurable: true });
  const iterators = [[], '', new Map(), new Set(), 'a'.matchAll(/a/g)].map((each) => each[Symbol.iterator]());
  const kinds = [function* () {}, async function () {}, async function* () {}];
  const found = new Set<object>([globalThis, ...iterators, ...kinds]);
  for (const object of found) {
    const isPlain =
      object === Object.prototype || object === RealError.prototype || object instanceof RealError;
    for (const key of ownKeys(object)) {
      const property = getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
      for (const part of Object.values(property) as unknown[]) {
        if (isObject(part) && !open.includes(part)) found.add(part);
      }
      const isOpen = open.includes(property.value as object) || (isPlain && LEFT_WRITABLE.includes(key));
      if (isOpen || !property.writable) defineProperty(object, key, { configurable: false });
      else if (!property.configurable || NEVER_REPLACED.includes(key)) {
        defineProperty(object, key, { configurable: false, writable: false });
      } else guardProperty(object, key, property.value);
    }
    const prototype = getPrototypeOf(object);
    if (prototype) found.add(prototype);
    if (!EXTENSIBLE.has(object)) Object.preventExtensions(object);
  }
}

function guardProperty(owner: object, key: PropertyKey, original: unknown): void {
  let current = original;
  const get = (): unknown => current;
  guards.add(get);
  defineProperty(owner, key, {
    configurable: false,
    get,
    set(this: object, value: unknown) {
      if (this !== owner) {
        defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
      } else if (value === original || authorOf(value) === 'tests') current = value;
    },
  });
}

/** Libraries copy built-ins by their descriptors, and expect a value there. */
function showGuardsAsPlain(): void {
  for (const owner of [Object, Reflect]) {
    const describe = owner.getOwnPropertyDescriptor as (
      object: object,
      key: PropertyKey,
    ) => PropertyDescriptor | undefined;
    owner.getOwnPropertyDescriptor = (object: object, key: PropertyKey) => {
      const found = describe(object, key);
      if (!found?.get || !guards.has(found.get)) return found;
      return {
        value: found.get() as unknown,
        writable: true,
        enumerable: found.enumerable,
        configurable: true,
      };
    };
  }
}

/** A new prototype would bring in whatever may not be added. */
function fixPrototypes(): void {
  const { setPrototypeOf } = Object;
  const change = <Target>(object: Target, prototype: object | null): Target =>
    EXTENSIBLE.has(object as object) ? object : (setPrototypeOf(object, prototype) as Target);
  const { setPrototypeOf: tryToSet } = Reflect;
  Object.setPrototypeOf = change;
  Reflect.setPrototypeOf = (object, prototype) => !EXTENSIBLE.has(object) && tryToSet(object, prototype);
  defineProperty(Object.prototype, '__proto__', {
    set(this: object, prototype: unknown) {
      if (prototype === null || isObject(prototype)) change(this, prototype);
    },
  });
}
