import type { Variables } from './code';
import type { Board } from './life/board';
import type { Rule } from './life/model';
import type { Call, Signature } from './subject';

/** All that the harness knows of an assignment. Its files are in `spec/<id>/`. */
export interface Assignment {
  readonly id: string;
  readonly title: string;
  readonly rule: Rule;
  /** The two classes that the student writes, each in a file of its name. */
  readonly classes: { readonly cell: string; readonly board: string };
  /** Files of the template that replace whatever the student hands in under their names. */
  readonly provided: readonly string[];
  readonly signatures: readonly Signature[];
  /** What the student works through, in order. */
  readonly stages: readonly string[];
  /** The default rubric, in the order of the reports. */
  readonly criteria: readonly Criterion[];
  /** How the viewer draws live cells: as black circles on white, or as green squares on black. */
  readonly look: 'circles' | 'squares';
  /** Says how a student would write a call in a test, and check what it reads. */
  asCode(call: Call, variables: Variables, expected?: Board): string[];
}

export interface Criterion {
  readonly id: string;
  readonly title: string;
  readonly points: number;
  /** Counted from 1. */
  readonly stage: number;
  /** The handout's statement of when it holds. */
  readonly holds: string;
  /** Failing it makes the total 0, unless the rubric turns the gate off. */
  readonly gate?: true;
}

export function studentFiles({ classes }: Assignment): string[] {
  return [`${classes.cell}.ts`, `${classes.board}.ts`];
}

/** The signature that a class is exported, by name, from the file of that name. */
export function exported(name: string): Signature {
  return {
    name,
    usage: `import { ${name} } from './${name}'; void ${name};`,
    wanted: `"export class ${name}" in ${name}.ts`,
  };
}
