// What follows from a rubric.
import { total } from '../points';
import type { Criterion, JudgingSettings, Rubric } from './assignment';

export const LARGEST_SEED = 2 ** 31 - 1;

/** Whether a criterion needs a person, or something that no handout may hold. */
export function isJudgedLater({ kind, hidden, solutions }: Criterion): boolean {
  return kind === 'manual' || kind === 'withheld' || hidden === true || solutions !== undefined;
}

/** Leaves out all that cannot change a verdict. */
export function judgingSettings({
  assignment,
  criteria,
  seed,
  mend,
  variant,
}: JudgingSettings): JudgingSettings {
  return { assignment, criteria, seed, mend, variant };
}

/** The assignment's stages, and one more for any criteria that the rubric adds. */
export function stagesOf({ assignment: { stages }, criteria }: JudgingSettings): readonly string[] {
  return criteria.some(({ isAdded }) => isAdded) ? [...stages, 'Further criteria'] : stages;
}

export function maxScoreOf({ points }: Rubric): number {
  return total(Object.values(points));
}

/** The criteria that make the total 0 when they fail. */
export function gatesOf(rubric: Rubric): string[] {
  return rubric.criteria.filter(({ gate }) => gate && rubric.gate).map(({ id }) => id);
}

/** The criteria that the instructor has written: all of an own assignment's, or those added to a built-in one. */
export function instructorsCriteria({ assignment, criteria }: JudgingSettings): Criterion[] {
  return criteria.filter(({ isAdded }) => isAdded || !assignment.isBuiltIn);
}
