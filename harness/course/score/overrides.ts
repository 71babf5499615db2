import { ADJUSTMENT, afterLateness, scoreOf, TOTAL, total } from '../../points';
import type { Grade, Lateness } from '../../result';

export interface OverrideRow {
  readonly student: string;
  /** A criterion's id, or `total`, `days-late` or `adjustment`. */
  readonly criterion: string;
  readonly points: number;
  readonly reason: string;
  /** The path of the overrides file that has the row. */
  readonly file: string;
}

/**
 * Takes the score through its steps: criteria, gate, lateness, adjustment, total. The verdicts stay as they are.
 * @param rows This student's overrides.
 */
export function finalGrade<Graded extends Grade>(
  grade: Graded,
  rows: readonly OverrideRow[],
  gates: readonly string[],
  lateness?: Lateness,
): Graded {
  const rowFor = (id: string): OverrideRow | undefined => rows.find(({ criterion }) => criterion === id);
  const [given, adjusting] = [rowFor(TOTAL), rowFor(ADJUSTMENT)];
  const withTotal = (graded: Graded): Graded =>
    given
      ? { ...graded, score: given.points, override: { reason: given.reason, was: graded.score } }
      : graded;
  if (grade.score === null) {
    const notes = rows
      .filter((row) => row !== given)
      .map(({ criterion }) => ({
        message: `The override for ${criterion} was not used, as the work was not graded. Override the total.`,
        doubtful: true as const,
      }));
    return withTotal({ ...grade, notes: [...grade.notes, ...notes] });
  }
  const criteria = grade.criteria.map((criterion) => {
    const row = rowFor(criterion.id);
    return row
      ? {
          ...criterion,
          points: row.points,
          awaits: undefined,
          override: { reason: row.reason, was: criterion.awaits ? null : criterion.points },
        }
      : criterion;
  });
  const { score, ...gated } = scoreOf(criteria, gates);
  const adjustment = adjusting && { points: adjusting.points, reason: adjusting.reason };
  const adjusted = Math.max(0, total([afterLateness(score, lateness), adjustment?.points ?? 0]));
  return withTotal({ ...grade, ...gated, criteria, lateness, adjustment, score: adjusted });
}

