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
