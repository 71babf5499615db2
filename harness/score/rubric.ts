import type { Assignment } from '../../spec/assignment/assignment';
import type { Game } from '../../spec/life/game';
import type { SourceFile, TestFile } from '../intake/submission';
import type { CriterionResult, Grade } from './result';

/** The settings that can change a verdict. */
export interface JudgingSettings {
  readonly seed: number;
  /** Whether a criterion that one mistake hides is judged with that mistake mended. */
  readonly mend: boolean;
  readonly game: Game;
  readonly added: readonly AddedCriterion[];
}

/** An instructor's choices, with every default filled in. */
export interface Rubric extends JudgingSettings {
  readonly points: Readonly<Record<string, number>>;
  readonly gate: boolean;
  /** The instructor's own solution, which no handout may hold. */
  readonly solution?: readonly SourceFile[];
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

/** A criterion that a rubric adds to the assignment's own. */
export interface AddedCriterion {
  readonly id: string;
  readonly title: string;
  /** `withheld` is a hidden criterion as a handout has it, without its tests. */
  readonly kind: 'tests' | 'withheld' | 'manual' | 'own-tests';
  readonly hidden?: true;
  /** The test file, and then the files that it imports. */
  readonly files?: readonly TestFile[];
  /** For `own-tests`: the instructor's own right and wrong solutions, in place of ours. */
  readonly solutions?: Solutions;
}

export interface Solutions {
  readonly right: readonly SourceFile[];
  /** Each has just the files that differ from the right one. */
  readonly mistakes: readonly { readonly is: string; readonly files: readonly SourceFile[] }[];
}

export const OWN_TESTS: AddedCriterion = { id: 'own-tests', title: 'Your own tests', kind: 'own-tests' };

/** Whether a criterion needs a person, or something that no handout may hold. */
export function isJudgedLater({ kind, hidden, solutions }: AddedCriterion): boolean {
  return kind === 'manual' || kind === 'withheld' || hidden === true || solutions !== undefined;
}

/** Leaves out all that cannot change a verdict. */
export function judgingSettings({ seed, mend, game, added }: JudgingSettings): JudgingSettings {
  return { seed, mend, game, added };
}

/** The assignment's stages, and one more for any criteria that the rubric adds. */
export function stagesOf({ stages }: Assignment, { added }: JudgingSettings): readonly string[] {
  return added.length > 0 ? [...stages, 'Further criteria'] : stages;
}

export const LARGEST_SEED = 2 ** 31 - 1;

export function defaultRubric({ criteria, game }: Assignment): Rubric {
  return {
    points: Object.fromEntries(criteria.map(({ id, points }) => [id, points])),
    gate: true,
    seed: 1,
    mend: true,
    game,
    added: [],
  };
}

/** Adds points as they are written, so that 0.1 and 0.2 make 0.3. */
export function total(points: readonly number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toPrecision(14));
}

export function maxScoreOf({ points }: Rubric): number {
  return total(Object.values(points));
}

/** The criteria that make the total 0 when they fail. */
export function gatesOf({ criteria }: Assignment, rubric: Rubric): string[] {
  return criteria.filter(({ gate }) => gate && rubric.gate).map(({ id }) => id);
}

/** An instructor who overrides the gate's criterion with any points has lifted the gate. */
export function scoreOf(
  criteria: readonly CriterionResult[],
  gates: readonly string[],
): Pick<Grade, 'maxScore' | 'gate'> & { score: number } {
  const score = total(criteria.map(({ points }) => points));
  const maxScore = total(criteria.map(({ maxPoints }) => maxPoints));
  const shut = criteria.find(
    ({ id, status, points }) => gates.includes(id) && status === 'fail' && points === 0,
  );
  return shut
    ? { score: 0, maxScore, gate: { criterion: shut.id, scoreWithoutGate: score } }
    : { score, maxScore, gate: undefined };
}
