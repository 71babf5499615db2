import type { Place } from './places';

/** A submission as JavaScript that any engine can run. It is plain data. */
export interface Program {
  readonly modules: readonly Module[];
  /** Where each loop stands, by the number that its counter has in `Probe.turns`. */
  readonly loops: readonly (Place | undefined)[];
  /** Likewise each statement, if the program has counters on those. */
  readonly statements: readonly (Place | undefined)[];
}

export interface Module {
  readonly file: string;
  /** An expression: a function that takes a `Probe`, and gives a CommonJS module's function. */
  readonly code: string;
  readonly loopCount: number;
  /** Set for a test file, whose code is a function of `exports`, `require` and mocha's names. It runs beside chai. */
  readonly isTest?: boolean;
  /** The file that each of its imports means. */
  readonly imports: Readonly<Record<string, string>>;
}

/** What the compiler's additions call, to show what could not otherwise be seen. */
export interface Probe {
  /** How many turns each loop that is under way has taken. */
  readonly turns: Record<number, number>;
  readonly trace: { readonly ran: number[]; readonly bit: number };
  /** An index read gave `undefined`. `isLatest` says later whether no other has been made since. */
  miss(array: unknown, index: unknown, isLatest: () => boolean): undefined;
  /** The next two are called only while this is set. */
  isWatching: boolean;
  made<T>(object: T): T;
  captures<T>(holder: T, variables: () => Getters): T;
  privates(...fields: PrivateField[]): void;
  variables(getters: Getters): void;
  standIns(): Record<(typeof STAND_IN_NAMES)[number], unknown>;
}

/** Names of Node's that do nothing here. Using one costs `compiles`, and the behaviour is still judged. */
// prettier-ignore
export const STAND_IN_NAMES = [
  'process', 'performance', 'setTimeout', 'setInterval', 'setImmediate', 'clearTimeout', 'clearInterval', 'queueMicrotask',
] as const;

export type Getters = Record<string, () => unknown>;

export interface PrivateField {
  readonly name: string;
  readonly has: (object: object) => boolean;
  readonly get: (object: object) => unknown;
  readonly set: (object: object, value: unknown) => void;
}

/** The number of the loop that has turned the most, which is the one to blame when code has to be stopped. */
export function busiestLoop(turns: ArrayLike<number>): number | undefined {
  const counts = Array.from(turns, (count) => count || 0);
  const most = Math.max(...counts);
  return most > 0 ? counts.indexOf(most) : undefined;
}
