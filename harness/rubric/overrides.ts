import { idKey, nameKey, numberIn, readSheet } from '../gradebook/sheet';
import { InputError } from '../input-error';
import type { Identity } from '../intake/downloads/download';
import { suggestion, unknownCriterion } from '../suggest';
import type { StudentResult } from './result';
import { scoreOf, total, type Rubric } from './rubric';

const TOTAL = 'total';

export interface OverrideRow {
  readonly student: string;
  /** A criterion's id, or `total`. */
  readonly criterion: string;
  readonly points: number;
  readonly reason: string;
}

const COLUMNS = {
  student: /^(student|id)\b/i,
  criterion: /^criteri/i,
  points: /^(points|score)\b/i,
  reason: /^(reason|comment)/i,
};

/** Reads an instructor's overrides, and checks each against the class and the rubric. */
export function readOverrides(
  bytes: Buffer,
  path: string,
  students: readonly Identity[],
  rubric: Rubric,
): OverrideRow[] {
  const isHeader = (cells: readonly string[]): boolean =>
    [COLUMNS.student, COLUMNS.criterion, COLUMNS.points].every((label) =>
      cells.some((cell) => label.test(cell)),
    );
  const [{ rows }, header] = readSheet(bytes, path, isHeader);
  if (header < 0) throw new InputError(`${path} needs a header row: student,criterion,points,reason`);
  const columns = Object.values(COLUMNS).map((label) =>
    rows[header].cells.findIndex((cell) => label.test(cell)),
  );
  const seen = new Map<string, number>();

  return rows
    .slice(header + 1)
    .filter(({ cells }) => cells.some(Boolean))
    .map(({ cells, line }) => {
      const mistake = (message: string): InputError => new InputError(`${path}, line ${line}: ${message}`);
      const [who, what, written, why] = columns.map((column) => cells[column] ?? '');
      const spilled = cells.slice(rows[header].cells.length).filter(Boolean);
      if (spilled.length > 0 && /^\d+$/.test(why))
        throw mistake(
          `it is not clear whether the points are ${written} or ${written}.${why}. Write decimals with a point.`,
        );

      const found = studentsCalled(who, students);
      if (found.length > 1)
        throw mistake(`"${who}" could be ${found.map(({ id }) => id).join(' or ')}. Use the id.`);
      if (found.length === 0)
        throw mistake(
          `no student is called "${who}".${
            suggestion(
              who,
              students.map(({ id }) => id),
            ) || ' Use an id from grades.csv.'
          }`,
        );
      const criterion = what.toLowerCase();
      const ids = Object.keys(rubric.points);
      if (criterion !== TOTAL && !ids.includes(criterion))
        throw mistake(unknownCriterion(what, [...ids, TOTAL]));
      const most = criterion === TOTAL ? total(Object.values(rubric.points)) : rubric.points[criterion];
      const points = numberIn(written);
      if (points === undefined || points < 0 || points > most)
        throw mistake(
          `the points for ${criterion} should be a number from 0 to ${most}, and not "${written}".`,
        );

      const key = JSON.stringify([found[0].id, criterion]);
      if (seen.has(key))
        throw mistake(
          `line ${seen.get(key)} already gives ${found[0].id} points for ${criterion}. Keep one of them.`,
        );
      seen.set(key, line);
      // A comma in a reason that was typed without quotes does not end it.
      return { student: found[0].id, criterion, points, reason: [why, ...spilled].join(', ') };
    });
}

function studentsCalled(who: string, students: readonly Identity[]): Identity[] {
  const tests = [
    ({ id }: Identity) => id === who,
    ({ id, aliases = [] }: Identity) => [id, ...aliases].some((each) => idKey(each) === idKey(who)),
    ({ name }: Identity) => nameKey(who) !== '' && nameKey(name) === nameKey(who),
  ];
  return tests.map((test) => students.filter(test)).find(({ length }) => length > 0) ?? [];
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
