import type { Assignment } from '../../spec/assignment/assignment';
import type { CriterionResult, Grade } from './result';

/** The settings that can change a verdict. */
export interface JudgingSettings {
  readonly seed: number;
  /** Whether a criterion that one mistake hides is judged with that mistake mended. */
  readonly mend: boolean;
}

/** An instructor's choices, with every default filled in. */
export interface Rubric extends JudgingSettings {
  readonly points: Readonly<Record<string, number>>;
  readonly gate: boolean;
}

export const LARGEST_SEED = 2 ** 31 - 1;

export function defaultRubric({ criteria }: Assignment): Rubric {
  return {
    points: Object.fromEntries(criteria.map(({ id, points }) => [id, points])),
    gate: true,
    seed: 1,
    mend: true,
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
