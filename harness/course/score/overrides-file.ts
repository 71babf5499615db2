import type { Rubric } from '../../assignment/assignment';
import { maxScoreOf } from '../../assignment/rubric';
import { hashOfFiles } from '../../files/hash';
import type { SourceFile } from '../../files/submission';
import { withoutFormulaGuard } from '../../files/text';
import { InputError } from '../../input-error';
import { ACCEPT, ADJUSTMENT, COMMENT, DAYS_LATE, TOTAL } from '../../points';
import { unknownCriterion } from '../../suggest';
import { numberIn } from '../intake/sheet';
import { type Column, readRows, RowMistake } from '../intake/table';
import type { OverrideRow } from './overrides';

/** The ids of the student, or of the group's members, that a cell names. @throws {RowMistake} */
export type FindStudents = (who: string) => { readonly ids: readonly string[]; readonly isGroup: boolean };

export const STUDENT_COLUMN: Column = { names: ['student', 'id', 'student id'], like: /^(student|id)\b/ };

export const OVERRIDE_COLUMNS = {
  student: STUDENT_COLUMN,
  criterion: { names: ['criterion'], like: /^criteri/ },
  points: { names: ['points'], like: /^(points|score)\b/, isNumber: true },
  reason: { names: ['reason', 'comment'], like: /^(reason|comment)/, isOptional: true },
  file: { names: ['file'], isOptional: true },
  line: { names: ['line'], isOptional: true },
  work: { names: ['work'], isOptional: true },
};

export type OverrideCells = Readonly<Record<keyof typeof OVERRIDE_COLUMNS, string>>;

/** What the column `work` holds for some files. It begins with a letter, so that no spreadsheet takes it for a number. */
export function versionOfWork(files: readonly SourceFile[]): string {
  return `w${hashOfFiles(files).slice(0, 8)}`;
}

export interface ReadRow extends OverrideRow {
  readonly isForGroup: boolean;
}

/** Reads an instructor's overrides, and checks each against the class, the rubric and the others. */
export function readOverrides(
  files: readonly { bytes: Buffer; path: string }[],
  find: FindStudents,
  rubric: Rubric,
): OverrideRow[] {
  return reconciled(
    files.flatMap(({ bytes, path }) =>
      readRows(bytes, path, OVERRIDE_COLUMNS, (row) => rowsFrom(row, path, find, rubric)).flat(),
    ),
  );
}

/** One for each student whom a row of a file names. @throws {RowMistake} */
export function rowsFrom(
  { cells, where }: { cells: OverrideCells; where: string },
  source: string,
  find: FindStudents,
  rubric: Rubric,
): ReadRow[] {
  const { ids, isGroup } = find(withoutFormulaGuard(cells.student));
  const criterion = criterionCalled(cells.criterion, rubric);
  const isManual = rubric.criteria.some(({ id, kind }) => id === criterion && kind === 'manual');
  // A mark that is still to be given may have its words already.
  if (isManual && cells.points === '') {
    const isRemark = cells.reason !== '' && !Object.hasOwn(rubric.points, COMMENT);
    return isRemark ? rowsFrom({ cells: { ...cells, criterion: COMMENT }, where }, source, find, rubric) : [];
  }
  const value = valueIn(cells, criterion, isManual, rubric);
  const place = value.kind === 'comment' || value.kind === 'deduction' ? placeIn(cells) : undefined;
  const work = /^w[0-9a-f]{8}$/.test(cells.work) ? cells.work : undefined;
  return ids.map((student) => ({
    ...value,
    student,
    criterion,
    reason: withoutFormulaGuard(cells.reason),
    place,
    work,
    source,
    where,
    isForGroup: isGroup,
  }));
}

/** Leaves out what another row says already, or takes the place of. @throws {InputError} If two rows disagree. */
export function reconciled(rows: readonly ReadRow[]): ReadRow[] {
  const chosen = new Map<string, ReadRow>();
  const [counts, adjusted] = [new Map<string, number>(), new Set<string>()];
  // A row for one member comes before a row for the whole group.
  for (const row of rows.toSorted((a, b) => Number(a.isForGroup) - Number(b.isForGroup))) {
    const { student, criterion, kind, points, reason, place, source, isForGroup } = row;
    if (kind === 'adjustment' && !isForGroup) adjusted.add(student);
    if (kind === 'adjustment' && isForGroup && adjusted.has(student)) continue;
    // Two files may say the very same, as when one is a copy of the other with more rows filled in. That counts once.
    let key = `${student}\n${criterion}`;
    if (kind !== 'value') {
      key += `\n${points}\n${reason}\n${place?.file}\n${place?.line}\n${kind === 'accept' && row.work}`;
      const count = (counts.get(key + source) ?? 0) + 1;
      counts.set(key + source, count);
      key += `\n${count}`;
    }
    const earlier = chosen.get(key);
    if (kind === 'value' && earlier?.isForGroup === isForGroup) refuseClash(earlier, row);
    chosen.set(key, earlier ?? row);
  }
  return [...chosen.values()];
}

function refuseClash(earlier: ReadRow, row: ReadRow): void {
  const isSameFile = earlier.source === row.source;
  if (!isSameFile && earlier.points === row.points && earlier.reason === row.reason) return;
  const other = isSameFile ? earlier.where.slice(`${row.source}, `.length) : earlier.where;
  throw new InputError(
    `${row.where}: ${other} already gives ${row.student} points for ${row.criterion}. Keep one of them.`,
  );
}

function criterionCalled(what: string, rubric: Rubric): string {
  const ids = [...Object.keys(rubric.points), TOTAL, DAYS_LATE, ADJUSTMENT, COMMENT, ACCEPT];
  const id = what.toLowerCase();
  if (!ids.includes(id)) throw new RowMistake(unknownCriterion(what, ids));
  if (id === DAYS_LATE && !rubric.late) {
    throw new RowMistake('days-late needs a rubric with a "late" setting, which says what a day costs.');
  }
  return id;
}

function valueIn(
  { points: written, reason }: OverrideCells,
  criterion: string,
  isManual: boolean,
  rubric: Rubric,
): Pick<OverrideRow, 'kind' | 'points'> {
  // A rubric's own criterion may be called "comment" too.
  if ((criterion === COMMENT || criterion === ACCEPT) && !Object.hasOwn(rubric.points, criterion)) {
    if (written !== '') {
      throw new RowMistake(
        `the points for ${criterion} should be empty, and not "${written}". To take points off, use a manual criterion or adjustment.`,
      );
    }
    if (criterion === COMMENT && reason === '') {
      throw new RowMistake('a comment needs its words, under "reason".');
    }
    return { kind: criterion, points: 0 };
  }
  const points = numberIn(written.replace('−', '-')) ?? NaN;
  if (isManual && points < 0 && points >= -1e6) return { kind: 'deduction', points };
  const most = criterion === TOTAL ? maxScoreOf(rubric) : rubric.points[criterion];
  const [isRight, wanted] =
    criterion === ADJUSTMENT
      ? [Math.abs(points) <= 1e6, 'a number, such as 5 or -2.5']
      : criterion === DAYS_LATE
        ? [Number.isInteger(points) && points >= 0, 'a whole number of days, from 0 up']
        : [
            points >= 0 && points <= most,
            `a number from 0 to ${most}${isManual ? ', or below 0 for a deduction' : ''}`,
          ];
  if (isRight) return { kind: criterion === ADJUSTMENT ? 'adjustment' : 'value', points };
  throw new RowMistake(`the points for ${criterion} should be ${wanted}, and not "${written}".`);
}

function placeIn({ file, line }: OverrideCells): OverrideRow['place'] {
  if (line !== '' && !/^[1-9]\d{0,6}$/.test(line)) {
    throw new RowMistake(`the line should be a whole number from 1 up, and not "${line}".`);
  }
  if (line !== '' && file === '') throw new RowMistake(`it has line ${line}, and no file.`);
  return file === ''
    ? undefined
    : { file: withoutFormulaGuard(file), line: line === '' ? undefined : Number(line) };
}
