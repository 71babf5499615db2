import type { Board } from '../life/board';
import type { Call } from '../observe/calls';
import type { Signature } from '../observe/subject';
import type { Task } from '../observe/submission';
import type { Variables } from './variables';

/** All that the harness knows of an assignment. Its files are in `spec/<id>/`. */
export interface Assignment extends Task {
  readonly id: string;
  readonly title: string;
  /** Files of the template that replace whatever the student hands in under their names. */
  readonly provided: readonly string[];
  readonly signatures: readonly Signature[];
  /** What the student works through, in order. */
  readonly stages: readonly string[];
  /** The default rubric, in the order of the reports. */
  readonly criteria: readonly Criterion[];
  /** For `own-tests`: by variant, the mistakes of our faulty implementations, apart from those in the step. */
  readonly plantedMistakes: Readonly<Record<string, string>>;
  /** How the viewer draws live cells: as black circles on white, or as green squares on black. */
  readonly look: 'circles' | 'squares';
  /** Says how a student would write a call in a test, and check what it reads. */
  asCode(call: Call, variables: Variables, expected?: Board): string[];
}

export interface Criterion<Id extends string = string> {
  readonly id: Id;
  readonly title: string;
  readonly points: number;
  /** Counted from 1. */
  readonly stage: number;
  /** The handout's statement of when it holds. */
  readonly holds: string;
  /** The same, where it is another on a board that wraps around. */
  readonly holdsOnTorus?: string;
  /** Failing it makes the total 0, unless the rubric turns the gate off. */
  readonly gate?: true;
}

/** Declares a criterion, and keeps its id as a type, so that a misspelt one elsewhere does not compile. */
export function declare<const Id extends string>(criterion: Criterion<Id>): Criterion<Id> {
  return criterion;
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
