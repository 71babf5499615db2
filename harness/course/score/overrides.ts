import { afterLateness, scoreOf, TOTAL, total } from '../../points';
import type { CriterionResult, Grade, Lateness, MarkersComment } from '../../result';

export interface OverrideRow {
  readonly student: string;
  /** A criterion's id, or `total`, `days-late`, `adjustment`, `comment` or `accept`. */
  readonly criterion: string;
  /** A row of the first kind gives a value. A student may have any number of the next three. */
  readonly kind: 'value' | 'comment' | 'deduction' | 'adjustment' | 'accept';
  /** 0 where the kind has none. */
  readonly points: number;
  readonly reason: string;
  readonly place?: { readonly file: string; readonly line?: number };
  /** Which version of the student's files it was made for, if it says. */
  readonly work?: string;
  /** The path of the overrides file that has the row, and that with the row's line, for a message. */
  readonly source: string;
  readonly where: string;
}

export function addsUp({ kind }: Pick<OverrideRow, 'kind'>): boolean {
  return kind !== 'value' && kind !== 'accept';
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
  const ofKind = (kind: OverrideRow['kind']): OverrideRow[] => rows.filter((row) => row.kind === kind);
  const valueFor = (id: string): OverrideRow | undefined =>
    ofKind('value').find(({ criterion }) => criterion === id);
  const [given, accepting] = [valueFor(TOTAL), ofKind('accept').at(0)];
  const comments = rows.filter(({ kind }) => kind === 'comment' || kind === 'deduction').map(commentOf);
  const finished = (graded: Graded): Graded => ({
    ...graded,
    ...(comments.length > 0 && { comments }),
    ...(accepting && { accepted: { reason: accepting.reason } }),
    ...(given && { score: given.points, override: { reason: given.reason, was: graded.score } }),
  });
  if (grade.score === null) {
    const unused = new Set(
      rows
        .filter((row) => row !== given && row.kind !== 'comment' && row.kind !== 'accept')
        .map(({ criterion }) => criterion),
    );
    const notes = [...unused].map((criterion) => ({
      message: `The override for ${criterion} was not used, as the work was not graded. Override the total.`,
      doubtful: true as const,
    }));
    return finished({ ...grade, notes: [...grade.notes, ...notes] });
  }

  const criteria = grade.criteria.map((criterion): CriterionResult => {
    const row = valueFor(criterion.id);
    const deductions = ofKind('deduction').filter((each) => each.criterion === criterion.id);
    if (!row && deductions.length === 0 && !(accepting && criterion.awaits)) return criterion;
    const from = row?.points ?? (deductions.length > 0 ? criterion.maxPoints : criterion.points);
    return {
      ...criterion,
      points: Math.max(0, total([from, ...deductions.map(({ points }) => points)])),
      awaits: undefined,
      override: { reason: row?.reason ?? '', was: criterion.awaits ? null : criterion.points },
    };
  });
  const { score, ...gated } = scoreOf(criteria, gates);
  const adjusting = ofKind('adjustment');
  const adjustment =
    adjusting.length > 0
      ? {
          points: total(adjusting.map(({ points }) => points)),
          reason: adjusting
            .map(({ reason }) => reason)
            .filter(Boolean)
            .join('; '),
        }
      : undefined;
  const late = afterLateness(score, lateness);
  const taken = lateness && { ...lateness, taken: given ? 0 : total([score, -late]) };
  return finished({
    ...grade,
    ...gated,
    criteria,
    lateness: taken,
    adjustment,
    score: Math.max(0, total([late, adjustment?.points ?? 0])),
  });
}

function commentOf({ kind, criterion, points, reason, place }: OverrideRow): MarkersComment {
  return { ...place, text: reason, ...(kind === 'deduction' && { criterion, points }) };
}
