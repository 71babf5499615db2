/** What only the syntax tree can say of a submission. */
export interface Outline {
  readonly classes: readonly ClassOutline[];
  readonly variables: readonly Declaration[];
  readonly loops: readonly Span[];
  /** Conditions such as `alive = true`, where a comparison was meant. */
  readonly assignmentsInConditions: readonly Place[];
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
  /** The numbers that its code compares something with. */
  readonly comparesWith: readonly number[];
}

export interface MethodOutline extends Declaration, Span {
  readonly statementCount: number;
  readonly kind: 'method' | 'getter' | 'setter';
  readonly isPublic: boolean;
  readonly takes: readonly ValueKind[];
  readonly gives: ValueKind;
}

/** `objects` is an array of them, and `rest` is a rest parameter that takes them. */
export type ValueKind = 'nothing' | 'boolean' | 'number' | 'object' | 'objects' | 'rest' | 'other';

/** A part of the game that a statement can take part in. */
export type Role = 'makes' | 'links' | 'counts' | 'decides' | 'changes' | 'commands' | 'shares';

/** A simple statement, a field, or the head of a loop or of an `if`. */
export interface Statement extends Span {
  readonly kind: 'loop' | 'condition' | 'declaration' | 'field' | 'action' | 'empty method';
  /** Set for a method, a loop or a condition with nothing in its body. */
  readonly isEmpty: boolean;
  readonly text: string;
  /** The method or function that it is in. */
  readonly within?: Declaration & Span;
  readonly inCell: boolean;
  /** For each role: 0 if it does that itself, and more the further it is from a statement that does. */
  readonly roles: Readonly<Partial<Record<Role, number>>>;
  /** The fields and variables that it assigns, or declares. */
  readonly writes: readonly string[];
}

export interface FieldOutline extends Declaration {
  readonly access: 'public' | 'protected' | 'private';
  readonly isStatic: boolean;
  readonly holds: 'boolean' | 'array' | 'function' | 'other';
  /** Whether it is assigned anywhere but in a constructor or in a method that is handed other cells. */
  readonly isReassigned: boolean;
  /** Whether it is counted up with `++` or `+=`. */
  readonly isCounter: boolean;
}

export function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a !== undefined && a.file === b?.file && a.line === b.line;
}

export function isWithin({ file, line }: Place, span: Span): boolean {
  return file === span.file && line >= span.line && line <= span.lastLine;
}

export function classNamed({ classes }: Outline, name: string): ClassOutline | undefined {
  const named = classes.filter((each) => each.name === name);
  return named.find(({ fields }) => fields.length > 0) ?? named[0];
}

/** The method that a line is in, with the name of its class. */
export function methodAt(
  { classes }: Outline,
  place: Place,
): (MethodOutline & { owner: string }) | undefined {
  const methods = classes.flatMap(({ name, methods: own }) =>
    own.map((method) => ({ ...method, owner: name })),
  );
  return methods.find((method) => isWithin(place, method));
}

/** An arrow function that serves as a method is no instance variable. */
export function instanceVariables(outline: ClassOutline | undefined): FieldOutline[] {
  return (outline?.fields ?? []).filter(({ isStatic, holds }) => !isStatic && holds !== 'function');
}
