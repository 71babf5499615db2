import { InputError } from '../input-error';
import type { Identity } from '../intake/downloads/download';
import { idKey, nameKey } from '../intake/keys';
import { numberIn, readSheet, type Row } from '../intake/sheet';
import { suggestion, unknownCriterion } from '../suggest';
import { TOTAL, type OverrideRow } from './overrides';
import { maxScoreOf, type Rubric } from './rubric';

const COLUMNS = {
  student: /^(student|id)\b/i,
  criterion: /^criteri/i,
  points: /^(points|score)\b/i,
  reason: /^(reason|comment)/i,
};

/** What is wrong with a row. Where the row stands is added by whoever reads the file. */
class RowMistake extends Error {}

/** Reads an instructor's overrides, and checks each against the class and the rubric. */
export function readOverrides(
  bytes: Buffer,
  path: string,
  students: readonly Identity[],
  rubric: Rubric,
): OverrideRow[] {
  const [{ rows }, header] = readSheet(bytes, path, isHeader);
  if (header < 0) throw new InputError(`${path} needs a header row: student,criterion,points,reason`);
  const lines = new Map<string, number>();
  const read = ({ cells, line }: Row): OverrideRow => {
    const override = overrideIn(cells, rows[header].cells, students, rubric);
    const { student, criterion } = override;
    const key = JSON.stringify([student, criterion]);
    if (lines.has(key)) {
      throw new RowMistake(
        `line ${lines.get(key)} already gives ${student} points for ${criterion}. Keep one of them.`,
      );
    }
    lines.set(key, line);
    return override;
  };
  const filled = rows.slice(header + 1).filter(({ cells }) => cells.some(Boolean));
  return filled.map((row) => {
    try {
      return read(row);
    } catch (error) {
      throw error instanceof RowMistake
        ? new InputError(`${path}, line ${row.line}: ${error.message}`)
        : error;
    }
  });
}

function isHeader(cells: readonly string[]): boolean {
  const required = [COLUMNS.student, COLUMNS.criterion, COLUMNS.points];
  return required.every((label) => cells.some((cell) => label.test(cell)));
}

function overrideIn(
  cells: readonly string[],
  header: readonly string[],
  students: readonly Identity[],
  rubric: Rubric,
): OverrideRow {
  const under = (label: RegExp): string => cells[header.findIndex((cell) => label.test(cell))] ?? '';
  const [who, what, written, why] = Object.values(COLUMNS).map(under);
  // A comma in a reason that was typed without quotes does not end it.
  const spilled = cells.slice(header.length).filter(Boolean);
  if (spilled.length > 0 && /^\d+$/.test(why)) {
    throw new RowMistake(
      `it is not clear whether the points are ${written} or ${written}.${why}. Write decimals with a point.`,
    );
  }
  const student = studentCalled(who, students);
  const criterion = criterionCalled(what, rubric);
  return {
    student,
    criterion,
    points: pointsIn(written, criterion, rubric),
    reason: [why, ...spilled].join(', '),
  };
}

function studentCalled(who: string, students: readonly Identity[]): string {
  const tests = [
    ({ id }: Identity) => id === who,
    ({ id, aliases = [] }: Identity) => [id, ...aliases].some((each) => idKey(each) === idKey(who)),
    ({ name }: Identity) => nameKey(who) !== '' && nameKey(name) === nameKey(who),
  ];
  const idsOf = (some: readonly Identity[]): string[] => some.map(({ id }) => id);
  const found = tests.map((test) => idsOf(students.filter(test))).find(({ length }) => length > 0);
  if (!found) {
    const remedy = suggestion(who, idsOf(students)) || ' Use an id from grades.csv.';
    throw new RowMistake(`no student is called "${who}".${remedy}`);
  }
  if (found.length > 1) throw new RowMistake(`"${who}" could be ${found.join(' or ')}. Use the id.`);
  return found[0];
}

function criterionCalled(what: string, rubric: Rubric): string {
  const ids = [...Object.keys(rubric.points), TOTAL];
  if (!ids.includes(what.toLowerCase())) throw new RowMistake(unknownCriterion(what, ids));
  return what.toLowerCase();
}

function pointsIn(written: string, criterion: string, rubric: Rubric): number {
  const most = criterion === TOTAL ? maxScoreOf(rubric) : rubric.points[criterion];
  const points = numberIn(written);
  if (points !== undefined && points >= 0 && points <= most) return points;
  throw new RowMistake(
    `the points for ${criterion} should be a number from 0 to ${most}, and not "${written}".`,
  );
}
