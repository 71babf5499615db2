// Adds up points. Grading and the reports both do it, and must agree.
import type { CriterionResult, Grade, Lateness } from './result';

/** Stands for a student's row of the times file, in a list of rows that is otherwise by criterion. */
export const TIMES_ROW = '--times';

/** What a row of an overrides file may name besides a criterion. */
export const [TOTAL, DAYS_LATE, ADJUSTMENT, COMMENT, ACCEPT] = [
  'total',
  'days-late',
  'adjustment',
  'comment',
  'accept',
] as const;

/** Adds points as they are written, so that 0.1 and 0.2 make 0.3. */
export function total(points: readonly number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toPrecision(14));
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

export function afterLateness(score: number, lateness: Lateness | undefined): number {
  return lateness?.isTooLate ? 0 : Math.max(0, total([score, -(lateness?.penalty ?? 0)]));
}
