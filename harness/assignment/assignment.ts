// What an assignment and a rubric are, once they have been read. Both are plain data.
import { isJavaScript, stemOf } from '../files/names';
import type { SourceFile, TestFile } from '../files/submission';

/** What students are given, and what they hand in. */
export interface Assignment {
  readonly id: string;
  readonly title: string;
  /** The files of `starter/src`. */
  readonly starter: readonly SourceFile[];
  /** Those of them that replace whatever is handed in under their names. */
  readonly provided: readonly string[];
  /** What the student works through, in order. */
  readonly stages: readonly string[];
  readonly isBuiltIn?: boolean;
}

/** The rubric's settings that only a built-in assignment has, such as the rule of its game. */
export type Variant = Readonly<Record<string, string>>;

/** The criteria that are judged from the source and the starter, and need no test file. */
export const DERIVED = {
  compiles: 'Compiles',
  signatures: 'Signatures',
  'private-fields': 'Private fields',
  'own-tests': 'Your own tests',
} as const;

export interface Criterion {
  readonly id: string;
  readonly title: string;
  /** Counted from 1. */
  readonly stage: number;
  /** `withheld` is a hidden criterion as a handout has it, without its tests. */
  readonly kind: keyof typeof DERIVED | 'tests' | 'withheld' | 'manual';
  /** The test file, and then the files that it imports. */
  readonly files?: readonly TestFile[];
  /** The criteria that it rests on, directly or through others. */
  readonly needs?: readonly string[];
  readonly isAllOrNothing?: boolean;
  /** Set if no repair is to count for it. */
  readonly isAsHandedIn?: boolean;
  /** Set if it is about how the code is built, and not what it does. No edit is sought for it, or tried on it. */
  readonly isDesign?: boolean;
  /** How many a test, or one input of a property, may take. */
  readonly steps?: number;
  readonly hidden?: true;
  /** Failing it makes the total 0, unless the rubric turns the gate off. */
  readonly gate?: boolean;
  /** The handout's statement of when it holds. */
  readonly holds?: string;
  /** Set for one that a rubric adds to a built-in assignment. */
  readonly isAdded?: boolean;
  /** Set if it is worth no points. A mistake cannot be charged to it, so it earns no repair. */
  readonly isFree?: boolean;
  /** For `own-tests`: the instructor's right and wrong solutions. */
  readonly solutions?: Solutions;
}

export interface Solutions {
  readonly right: readonly SourceFile[];
  /** Each has just the files that differ from the right one. */
  readonly mistakes: readonly { readonly is: string; readonly files: readonly SourceFile[] }[];
}

/** The settings that can change a verdict. */
export interface JudgingSettings {
  readonly assignment: Assignment;
  readonly criteria: readonly Criterion[];
  readonly seed: number;
  /** Whether a criterion that one mistake hides is judged with that mistake repaired. */
  readonly mend: boolean;
  readonly variant?: Variant;
}

/** An instructor's choices, with every default filled in. */
export interface Rubric extends JudgingSettings {
  readonly points: Readonly<Record<string, number>>;
  readonly gate: boolean;
  /** The instructor's own solutions, which no handout may hold. */
  readonly solutions?: Solutions;
  /** The example tests in `starter/test`. */
  readonly examples?: readonly SourceFile[];
  /** The instructor's own words for the handout. */
  readonly notes?: string;
  readonly timezone?: string;
  /** In milliseconds since 1970. */
  readonly due?: number;
  readonly late?: LatePolicy;
}

export interface LatePolicy {
  /** In percent of the maximum. */
  readonly perDay: number;
  readonly graceMinutes: number;
  readonly mostDays?: number;
  /** The largest penalty, in percent of the maximum. */
  readonly mostPercent?: number;
  /** Which attempt counts. The default is the latest. */
  readonly attempt?: 'latest' | 'best';
}

/** The names of the files that students write. */
export function studentFiles({ starter, provided }: Assignment): string[] {
  return starter.map(({ name }) => name).filter((name) => !provided.includes(name));
}

export function starterText({ starter }: Assignment, name: string): string {
  return starter.find((file) => stemOf(file.name) === stemOf(name))?.text ?? '';
}

export function isInJavaScript(assignment: Assignment): boolean {
  return studentFiles(assignment).every(isJavaScript);
}

/** A wrong solution whole: its own files, and the right one's for the rest. */
export function withMistake({ right }: Solutions, own: readonly SourceFile[]): SourceFile[] {
  return [...own, ...right.filter(({ name }) => !own.some((each) => each.name === name))];
}
