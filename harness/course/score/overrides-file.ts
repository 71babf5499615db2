import type { Rubric } from '../../assignment/assignment';
import { maxScoreOf } from '../../assignment/rubric';
import { InputError } from '../../input-error';
import { ADJUSTMENT, DAYS_LATE, TOTAL } from '../../points';
import { unknownCriterion } from '../../suggest';
import { numberIn } from '../intake/sheet';
import { type Column, readRows, RowMistake } from '../intake/table';
import type { OverrideRow } from './overrides';

/** The ids of the student, or of the group's members, that a cell names. @throws {RowMistake} */
export type FindStudents = (who: string) => { readonly ids: readonly string[]; readonly isGroup: boolean };

export const STUDENT_COLUMN: Column = { names: ['student', 'id', 'student id'], like: /^(student|id)\b/ };

const COLUMNS = {
  student: STUDENT_COLUMN,
  criterion: { names: ['criterion'], like: /^criteri/ },
  points: { names: ['points'], like: /^(points|score)\b/, isNumber: true },
  reason: { names: ['reason', 'comment'], like: /^(reason|comment)/, isOptional: true },
};

interface ReadRow extends OverrideRow {
  readonly where: string;
  readonly isForGroup: boolean;
}

/** Reads an instructor's overrides, and checks each against the class, the rubric and the others. */
export function readOverrides(
  files: readonly { bytes: Buffer; path: string }[],
  find: FindStudents,
  rubric: Rubric,
): OverrideRow[] {
  const rows = files.flatMap(({ bytes, path }) =>
    readRows(bytes, path, COLUMNS, ({ cells, where }): ReadRow[] => {
      const { ids, isGroup } = find(cells.student);
      const criterion = criterionCalled(cells.criterion, rubric);
      const isUnmarked =
        cells.points === '' && rubric.criteria.some(({ id, kind }) => id === criterion && kind === 'manual');
      if (isUnmarked) return [];
      const row = {
        criterion,
        points: pointsIn(cells.points, criterion, rubric),
        reason: cells.reason,
        file: path,
      };
      return ids.map((student) => ({ ...row, student, where, isForGroup: isGroup }));
    }).flat(),
  );
  const chosen = new Map<string, ReadRow>();
  // A row for one member comes before a row for the whole group.
  for (const row of rows.toSorted((a, b) => Number(a.isForGroup) - Number(b.isForGroup))) {
    const key = JSON.stringify([row.student, row.criterion]);
    const earlier = chosen.get(key);
    if (earlier?.isForGroup === row.isForGroup) refuseClash(earlier, row);
    chosen.set(key, earlier ?? row);
  }
  return [...chosen.values()];
}

/** Two files may say the very same, as when one is a copy of the other with more rows filled in. */
function refuseClash(earlier: ReadRow, row: ReadRow): void {
  const isSameFile = earlier.file === row.file;
  if (!isSameFile && earlier.points === row.points && earlier.reason === row.reason) return;
  const other = isSameFile ? earlier.where.slice(`${row.file}, `.length) : earlier.where;
  throw new InputError(
    `${row.where}: ${other} already gives ${row.student} points for ${row.criterion}. Keep one of them.`,
  );
}

function criterionCalled(what: string, rubric: Rubric): string {
  const ids = [...Object.keys(rubric.points), TOTAL, DAYS_LATE, ADJUSTMENT];
  const id = what.toLowerCase();
  if (!ids.includes(id)) throw new RowMistake(unknownCriterion(what, ids));
  if (id === DAYS_LATE && !rubric.late) {
    throw new RowMistake('days-late needs a rubric with a "late" setting, which says what a day costs.');
  }
  return id;
}

function pointsIn(written: string, criterion: string, rubric: Rubric): number {
  const points = numberIn(written.replace('−', '-')) ?? NaN;
  const most = criterion === TOTAL ? maxScoreOf(rubric) : rubric.points[criterion];
  const [isRight, wanted] =
    criterion === ADJUSTMENT
      ? [Math.abs(points) <= 1e6, 'a number, such as 5 or -2.5']
      : criterion === DAYS_LATE
        ? [Number.isInteger(points) && points >= 0, 'a whole number of days, from 0 up']
        : [points >= 0 && points <= most, `a number from 0 to ${most}`];
  if (isRight) return points;
  throw new RowMistake(`the points for ${criterion} should be ${wanted}, and not "${written}".`);
}
