// Tests and student code each have built-ins of their own, and values pass between the two.
import { isObject } from '../../../../spec/observe/sandboxed/realm';

const ERRORS = ['Error', 'RangeError', 'TypeError', 'SyntaxError', 'ReferenceError'] as const;
const CLASSES = [
  ...ERRORS,
  'Object',
  'Array',
  'Function',
  'Map',
  'Set',
  'Date',
  'RegExp',
  'Promise',
  'Uint8Array',
] as const;

/** Makes `instanceof Array`, and `to.throw(RangeError)`, true of the other side's values too. */
export function shareInstanceOf(student: typeof globalThis): void {
  const inherits = Function.prototype.call.bind(Object.prototype.isPrototypeOf) as (
    prototype: unknown,
    value: unknown,
  ) => boolean;
  for (const name of CLASSES) {
    const classes = [globalThis[name], student[name]];
    const prototypes = classes.map(({ prototype }): unknown => prototype);
    for (const Class of classes) {
      // A subclass inherits this, and must answer for its own prototype alone.
      const hasInstance = function (this: { prototype: unknown }, value: unknown): boolean {
        return this === Class
          ? inherits(prototypes[0], value) || inherits(prototypes[1], value)
          : inherits(this.prototype, value);
      };
      Object.defineProperty(Class, Symbol.hasInstance, { value: hasInstance });
    }
  }
}

/** Student code can reach the tests' built-ins through any array that it is given, so nothing of them may change. */
export function freezeDeeply(...roots: object[]): void {
  const values: unknown[] = [];
  for (const { prototype } of [Object, Function, Array, ...ERRORS.map((name) => globalThis[name])]) {
    for (const key of ['constructor', 'toString', 'valueOf', 'hasOwnProperty', 'name', 'message']) {
      const { value, writable } = { ...Object.getOwnPropertyDescriptor(prototype, key) } as {
        value?: unknown;
        writable?: boolean;
      };
      if (!writable) continue;
      values.push(value);
      // Once the prototype is frozen, `error.name = …` would throw, were this still a plain property.
      Object.defineProperty(prototype, key, {
        get: (): unknown => value,
        set(this: object, own: unknown) {
          Object.defineProperty(this, key, {
            value: own,
            writable: true,
            enumerable: true,
            configurable: true,
          });
        },
      });
    }
  }
  const hidden = [[], '', new Map(), new Set(), 'a'.matchAll(/a/g)].map((each) => each[Symbol.iterator]());
  const found = new Set<object>([
    globalThis,
    ...roots,
    ...hidden,
    function* () {},
    async function () {},
    async function* () {},
    ...values.filter(isObject),
  ]);
  for (const object of found) {
    Object.freeze(object);
    const parts = Reflect.ownKeys(object).flatMap((key): unknown[] =>
      Object.values(Reflect.getOwnPropertyDescriptor(object, key) as object),
    );
    for (const part of [...parts, Reflect.getPrototypeOf(object)]) if (isObject(part)) found.add(part);
  }
}
