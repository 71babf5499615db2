// Places in the source, and what the source declares.

/** What only the syntax tree can say of a submission. */
export interface Outline {
  readonly classes: readonly ClassOutline[];
  readonly variables: readonly Declaration[];
  /** Its methods and its top-level functions. */
  readonly functions: readonly FunctionOutline[];
}

export interface Problem extends Place {
  readonly kind: 'missing' | 'syntax' | 'import' | 'type';
  readonly text: string;
  /** The compiler's number for it, and the characters of the file that it is about. */
  readonly code: number;
  readonly start: number;
  readonly end: number;
}

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** A line to show the student, with what happened there. */
export interface Pointer extends Place {
  readonly note?: string;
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
  readonly methods: readonly MethodOutline[];
}

export interface FunctionOutline extends Declaration, Span {
  /** The class that it is a method of. */
  readonly owner?: string;
  readonly statementCount: number;
  /** Set if its body is empty, or only throws: that body, without its layout. */
  readonly stub?: string;
}

export interface MethodOutline extends Declaration, Span {
  readonly kind: 'method' | 'getter' | 'setter';
  readonly isPublic: boolean;
  readonly takes: readonly ValueKind[];
  readonly gives: ValueKind;
}

/** `objects` is an array of them, and `rest` is a rest parameter that takes them. */
export type ValueKind = 'nothing' | 'boolean' | 'number' | 'object' | 'objects' | 'rest' | 'other';

export interface FieldOutline extends Declaration {
  readonly access: 'public' | 'protected' | 'private';
  readonly isStatic: boolean;
  readonly holds: 'boolean' | 'array' | 'function' | 'other';
  /** Whether it is assigned anywhere but in a constructor or in a method that is handed objects. */
  readonly isReassigned: boolean;
  /** Whether it is counted up with `++` or `+=`. */
  readonly isCounter: boolean;
}

export function lineKey(place?: Place): string {
  return `${place?.file}:${place?.line}`;
}

export function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a !== undefined && a.file === b?.file && a.line === b.line;
}

/** The lines of one of some files. */
export function linesIn(files: readonly { name: string; text: string }[], file: string): string[] {
  return files.find(({ name }) => name === file)?.text.split('\n') ?? [];
}

export function isWithin({ file, line }: Place, span: Span): boolean {
  return file === span.file && line >= span.line && line <= span.lastLine;
}

export function classNamed({ classes }: Pick<Outline, 'classes'>, name: string): ClassOutline | undefined {
  const named = classes.filter((each) => each.name === name);
  return named.find(({ fields }) => fields.length > 0) ?? named[0];
}

/** The method or the top-level function that a line is in. */
export function functionAt({ functions }: Outline, place: Place | undefined): FunctionOutline | undefined {
  return place && functions.find((each) => isWithin(place, each));
}

/** A function as feedback names it. */
export function functionName({ name, owner }: FunctionOutline): string {
  return name === 'constructor' ? `the constructor of ${owner}` : `${name}()${owner ? ` in ${owner}` : ''}`;
}

/** A name of the student's keeps its first letter, even at the start of a sentence. */
export function notWrittenYet(outline: FunctionOutline): string {
  return `${functionName(outline).replace(/^the /, 'The ')} is not written yet.`;
}

/** An arrow function that serves as a method is no instance variable. */
export function instanceVariables(outline: ClassOutline | undefined): FieldOutline[] {
  return (outline?.fields ?? []).filter(({ isStatic, holds }) => !isStatic && holds !== 'function');
}

/** The first array that all objects of a class share. */
export function staticArrayOf(outline: ClassOutline | undefined): Place | undefined {
  return outline?.fields.find(({ isStatic, holds }) => isStatic && holds === 'array');
}
