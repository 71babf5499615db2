export type Class = new (...args: unknown[]) => object;

/**
 * The student's program, as the driver sees it from inside the sandbox or a browser worker.
 * The harness supplies it. Nothing under `sandboxed/` may need Node, QuickJS or a library.
 */
export interface Realm {
  /** The student's built-ins, which in the sandbox are not the driver's. */
  readonly global: typeof globalThis;
  /** Every top-level class of that name, exported or not, the one in its own file first. */
  classesNamed(name: string): Class[];
  /** A copy that is one of the student's own arrays, with whatever they have added to those. */
  readonly arrayOf: <T>(items: readonly T[]) => T[];
  /** An object's own fields, `#private` ones included. */
  fieldsOf(object: object): Field[];
  setField(object: object, name: string, value: unknown): void;
  /** The local variables that a function uses from around it. Known only while watching. */
  capturedBy(holder: object): Field[];
  /** Lets a wrapper of the driver's answer `capturedBy` for the function that it hides. */
  standsFor(wrapper: object, original: object): void;
  /** Module variables and static fields. */
  sharedVariables(): SharedVariable[];
  /** From now until the calls end, shows `onMade` each object that the student's code makes with `new`. */
  watch(onMade: (made: object) => void): void;
  /** Set if the last thing read from an array lay outside it. Asking forgets it. */
  takeMiss(): { array: unknown[]; index: number } | undefined;
}

/** Something that an object holds. The key is an object only in a `Map`. */
export interface Entry {
  readonly key: unknown;
  readonly value: unknown;
}

export interface Field extends Entry {
  readonly key: string;
}

export interface SharedVariable {
  readonly file: string;
  readonly name: string;
  readonly value: unknown;
}

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}
