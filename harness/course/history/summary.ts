// What a regrade needs to know of a student's result, to tell what has changed.
import { hashOfFiles } from '../../files/hash';
import { ACCEPT, ADJUSTMENT, COMMENT, DAYS_LATE, TIMES_ROW, TOTAL } from '../../points';
import type { StudentResult } from '../../result';

/** A student's score, with a short form of each thing that it rests on. */
export interface Summary extends Pick<
  StudentResult,
  'id' | 'name' | 'aliases' | 'score' | 'override' | 'group' | 'heldBack' | 'staleOverrides' | 'submittedAt'
> {
  readonly files: string;
  /** The rows that were applied, by their criterion. */
  readonly overrides: ReadonlyMap<string, { readonly points: number | null; readonly reason: string }>;
  readonly unmarked: readonly string[];
  readonly lateness: string;
  readonly maxPoints: string;
  readonly verdicts: string;
}

export function summaryOf(student: StudentResult): Summary {
  const {
    id,
    name,
    aliases,
    score,
    override,
    group,
    heldBack,
    staleOverrides,
    criteria,
    adjustment,
    lateness,
  } = student;
  const remarks = (student.comments ?? []).filter(({ criterion }) => !criterion);
  const rows = [
    [TOTAL, score, override],
    [ADJUSTMENT, adjustment?.points ?? 0, adjustment],
    [DAYS_LATE, lateness?.days ?? 0, lateness?.override],
    ...criteria.map((each) => [each.id, each.points, each.override] as const),
    [ACCEPT, 0, student.accepted],
    [COMMENT, 0, remarks.length > 0 ? { reason: JSON.stringify(remarks) } : undefined],
  ] as const;
  return {
    id,
    name,
    aliases,
    score,
    override,
    group,
    heldBack,
    staleOverrides,
    submittedAt: student.submittedAt,
    files: hashOfFiles(student.files),
    overrides: new Map(
      rows.flatMap(([key, points, row]) => (row ? [[key, { points, reason: row.reason }]] : [])),
    ),
    unmarked: criteria.filter(({ awaits }) => awaits).map((each) => each.id),
    lateness: String(lateness?.override ? lateness.override.was : lateness ? lateness.days : 0),
    maxPoints: criteria.map(({ maxPoints }) => maxPoints).join(),
    verdicts: criteria
      .map((each) => `${each.status} ${each.override ? each.override.was : each.points}`)
      .join(),
  };
}

/** Finds a student in the last run. One who was known by a folder's name may have the LMS's id by now. */
export function counterparts<Student extends Pick<Summary, 'id' | 'aliases'>>(
  earlier: readonly Summary[],
  now: readonly Student[],
): Map<Student, Summary> {
  const [byId, ids] = [new Map(earlier.map((each) => [each.id, each])), new Set(now.map(({ id }) => id))];
  return new Map(
    now.flatMap((student) => {
      const formerIds = (student.aliases ?? []).filter((alias) => !ids.has(alias));
      const old = [student.id, ...formerIds].map((id) => byId.get(id)).find(Boolean);
      return old ? [[student, old] as const] : [];
    }),
  );
}

/** The rows that were made for other files: those that the last run had already, and marks that it asked for. */
export function staleOverrides(old: Summary | undefined, now: Summary, hasTimesRow: boolean): string[] {
  if (!old) return [];
  const hasOtherFiles = old.files !== now.files;
  const isStale = (key: string): boolean => hasOtherFiles || old.staleOverrides?.includes(key) === true;
  const time = hasTimesRow && old.submittedAt === now.submittedAt && isStale(TIMES_ROW) ? [TIMES_ROW] : [];
  return [...now.overrides]
    .filter(([criterion, { points, reason }]) => {
      const was = old.overrides.get(criterion);
      return was
        ? (criterion === COMMENT || (was.points === points && was.reason === reason)) && isStale(criterion)
        : hasOtherFiles && [COMMENT, ...old.unmarked].includes(criterion);
    })
    .map(([criterion]) => criterion)
    .concat(time);
}
