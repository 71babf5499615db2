import type { Call } from './calls';
import type { Outline, Place } from './outline';
import type { Miss } from './sandboxed/object-graph';

/** A compiled submission in its sandbox. The harness supplies it. */
export interface Subject {
  /** The compiler's complaints about the student's files. */
  readonly problems: readonly Problem[];
  /** Those of the assignment's signatures that the student's types do not allow. */
  readonly brokenSignatures: readonly Signature[];
  /** What a beginner most likely did to cause the problems, where that shows. */
  readonly advice: readonly Advice[];
  readonly outline: Outline;
  /**
   * Makes the calls, in order, on code that has not been used before.
   * @param cells The size of the largest board in play, which sets how much work is allowed.
   */
  run(calls: readonly Call[], cells: number): Outcome;
  /** Says that these long runs are likely to be asked for, so that they may be started now. */
  announce(runs: readonly Run[]): void;
  /** Makes the calls again, and gives what the student's code printed. */
  outputOf(calls: readonly Call[], cells: number): Promise<string>;
  /**
   * Runs a check with a time limit on each run, for student code that no count of steps can stop.
   * The check may be started again, so it must change nothing outside itself.
   */
  guard<T>(check: () => T): Promise<T>;
  /** The student's own lines in a stack trace, innermost first. */
  locate(stack: string): Place[];
}

export interface Run {
  readonly calls: readonly Call[];
  readonly cells: number;
}

export interface Outcome {
  /** One for each call that finished. */
  readonly answers: readonly unknown[];
  readonly crash?: Crash;
}

export interface Crash {
  readonly kind: 'threw' | 'stub' | 'missing' | 'endless' | 'too-deep' | 'out-of-memory';
  /** The operation that did not finish, or `load` if the files themselves did not. */
  readonly operation: string;
  readonly text: string;
  readonly place?: Place;
  /** The student's lines that led there, innermost first. */
  readonly callers?: readonly Place[];
  /** Set when the last thing that the code read from an array lay outside it. */
  readonly miss?: Miss;
}

export interface Problem extends Place {
  readonly kind: 'missing' | 'syntax' | 'import' | 'type';
  readonly text: string;
  /** The compiler's number for it, and the characters of the file that it is about. */
  readonly code: number;
  readonly start: number;
  readonly end: number;
}

export interface Advice extends Place {
  readonly message: string;
  readonly hint: string;
}

/** Something that a user of the student's classes must be able to write. */
export interface Signature {
  /** The class or method that it is about. */
  readonly name: string;
  /** For a method of an interface: the class that should have it. */
  readonly owner?: string;
  /** One line of TypeScript that compiles if the signature is right. */
  readonly usage: string;
  /** Completes "The assignment asks for …". */
  readonly wanted: string;
}

/** Whether the code was stopped for using too many steps, too much stack or too much memory. */
export function ranOut(crash: Crash | undefined): boolean {
  return crash?.kind === 'endless' || crash?.kind === 'too-deep' || crash?.kind === 'out-of-memory';
}

/** Whether the error is the one for using `undefined` or `null` as an object. */
export function usedUndefined({ text }: Pick<Crash, 'text'>): boolean {
  return /^TypeError: .*\b(undefined|null)\b/.test(text);
}
