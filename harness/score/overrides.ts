import type { StudentResult } from './result';
import { scoreOf } from './rubric';

export const TOTAL = 'total';

export interface OverrideRow {
  readonly student: string;
  /** A criterion's id, or `total`. */
  readonly criterion: string;
  readonly points: number;
  readonly reason: string;
}

/** The verdicts stay as the grader reached them. Only the points change. */
export function applyOverrides(
  student: StudentResult,
  all: readonly OverrideRow[],
  gates: readonly string[],
): StudentResult {
  const own = all.filter((row) => row.student === student.id);
  if (own.length === 0) return student;
  const criteria = student.criteria.map((criterion) => {
    const row = own.find((each) => each.criterion === criterion.id);
    return row
      ? { ...criterion, points: row.points, override: { reason: row.reason, was: criterion.points } }
      : criterion;
  });
  const unused = student.score === null ? own.filter(({ criterion }) => criterion !== TOTAL) : [];
  const notes = unused.map(({ criterion }) => ({
    message: `The override for ${criterion} was not used, as the work was not graded. Override the total.`,
    doubtful: true as const,
  }));
  const rescored = {
    ...student,
    criteria,
    notes: [...student.notes, ...notes],
    ...(student.score === null ? {} : scoreOf(criteria, gates)),
  };
  const row = own.find(({ criterion }) => criterion === TOTAL);
  return row
    ? { ...rescored, score: row.points, override: { reason: row.reason, was: rescored.score } }
    : rescored;
}
