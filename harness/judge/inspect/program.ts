// What the module loader knows of the student's program, and plain JavaScript cannot see.
import type { ClassOutline } from '../compile/places';

export type Class = abstract new (...args: never[]) => object;

/** Something that an object holds. The key is an object only in a `Map`. */
export interface Content {
  readonly key: unknown;
  readonly value: unknown;
}

export interface Field extends Content {
  readonly key: string;
}

/** A module's variable or a static field. */
export interface SharedVariable {
  readonly file: string;
  readonly name: string;
  readonly value: unknown;
}

export interface InspectedProgram {
  readonly classes: readonly ClassOutline[];
  readonly isExplaining: boolean;
  /** Every top-level class of that name, exported or not. */
  classesNamed(name: string): Class[];
  /** An object's own fields, `#private` ones included. */
  fieldsOf(object: object): Field[];
  setField(object: object, name: string, value: unknown): void;
  /** The local variables that a function uses from around it. */
  capturedBy(holder: object): Field[];
  sharedVariables(): SharedVariable[];
  /** Is shown each object that the student's code makes with `new`. */
  onMade?: (made: object) => void;
}

let inspected: InspectedProgram | undefined;

let hasBeenAsked = false;

/** Whether the program has been looked into since this was last called. */
export function wasInspected(): boolean {
  const was = hasBeenAsked;
  hasBeenAsked = false;
  return was;
}

export function inspect(program: InspectedProgram): void {
  inspected = program;
}

export function inspectedProgram(): InspectedProgram {
  hasBeenAsked = true;
  if (inspected) return inspected;
  throw new Error(
    'lifegrade/inspect works only in tests that lifegrade runs. Use "lifegrade check" or "lifegrade verify".',
  );
}

/** Whether a test that has failed is being run again, for its feedback. What is slow to find out can wait until then. */
export function isExplaining(): boolean {
  return inspectedProgram().isExplaining;
}
