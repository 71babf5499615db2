/** What the spec needs from a submission. The harness supplies it. */
export interface Subject {
  /** The compiler's complaints about the student's files. */
  readonly problems: readonly Problem[];
  /** Those of the assignment's signatures that the student's types do not allow. */
  readonly brokenSignatures: readonly Signature[];
  readonly outline: Outline;
  /**
   * Makes the calls, in order, on code that has not been used before.
   * @param cells The size of the largest board in play, which sets how much work is allowed.
   */
  run(calls: readonly Call[], cells: number): Outcome;
  /** Makes the calls again, and gives what the student's code printed. */
  overhear(calls: readonly Call[], cells: number): Promise<string>;
  /**
   * Stands by while a check runs, to stop student code that no count of steps can.
   * The check may be started again, so it must change nothing outside itself.
   */
  guard<T>(check: () => T): Promise<T>;
  /** The student's own lines in a stack trace, innermost first. */
  locate(stack: string): Place[];
}

/** One operation of the assignment's driver, with its arguments. */
export type Call = readonly [operation: string, ...args: unknown[]];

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
  /** Set when the last thing that the code read from an array lay outside it. */
  readonly miss?: Miss;
}

export interface Miss {
  readonly index: number;
  readonly length: number;
  /** What the array held: rows of cells, cells, or something else. */
  readonly among: 'rows' | 'cells' | 'other';
}

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Problem extends Place {
  readonly kind: 'missing' | 'syntax' | 'import' | 'type';
  readonly text: string;
}

/** Something that a user of the student's classes must be able to write. */
export interface Signature {
  /** The class or method that it is about. */
  readonly name: string;
  /** One line of TypeScript that compiles if the signature is right. */
  readonly usage: string;
  /** Completes "The assignment asks for …". */
  readonly wanted: string;
}

/** What only the syntax tree can say. */
export interface Outline {
  readonly classes: readonly ClassOutline[];
  readonly variables: readonly Declaration[];
  readonly loops: readonly Span[];
}

export interface Span extends Place {
  readonly lastLine: number;
}

export interface Declaration extends Place {
  readonly name: string;
}

export interface ClassOutline extends Declaration, Span {
  /** Inherited ones included. */
  readonly fields: readonly FieldOutline[];
  readonly methods: readonly (Declaration & Span)[];
  /** The numbers that its code compares something with. */
  readonly comparesWith: readonly number[];
}

export interface FieldOutline extends Declaration {
  readonly access: 'public' | 'protected' | 'private';
  readonly isStatic: boolean;
  readonly holds: 'boolean' | 'array' | 'function' | 'other';
}

export function ranOut(crash: Crash | undefined): boolean {
  return crash?.kind === 'endless' || crash?.kind === 'too-deep' || crash?.kind === 'out-of-memory';
}

export function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a !== undefined && a.file === b?.file && a.line === b.line;
}

export function isWithin({ file, line }: Place, span: Span): boolean {
  return file === span.file && line >= span.line && line <= span.lastLine;
}
