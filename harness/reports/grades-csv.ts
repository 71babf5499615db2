import { stringify } from 'csv-stringify/sync';
import { BUILT_IN_IDS, builtInRubric } from '../built-ins';
import { withFormulaGuard } from '../files/text';
import type { ClassResult, StudentResult } from '../result';
import { concernsAbout } from './attention';
import { oneLine } from './printable';

/** One row for each student. */
export function gradesCsv({ assignment, criteria, students }: ClassResult): string {
  // The columns of version 0.1.0 keep their places.
  const own = criteria.slice(
    0,
    BUILT_IN_IDS.includes(assignment) ? builtInRubric(assignment).criteria.length : undefined,
  );
  const added = criteria.slice(own.length);
  const pointsIn = (student: StudentResult, some: typeof own): (number | undefined)[] =>
    some.map(({ id }) => student.criteria.find((each) => each.id === id && !each.awaits)?.points);
  const header = [
    'id',
    'name',
    'score',
    'maxScore',
    ...own.map(({ id }) => id),
    'late',
    'submittedAt',
    'attention',
    'section',
    'group',
    'daysLate',
    'latePenalty',
    'adjustment',
    ...added.map(({ id }) => id),
  ];
  const rows = students.map((student) => [
    oneLine(student.id),
    oneLine(student.name),
    student.score,
    student.maxScore,
    ...pointsIn(student, own),
    student.late ? 'late' : undefined,
    student.submittedAt && oneLine(student.submittedAt),
    oneLine(
      concernsAbout(student)
        .map(({ kind, message }) => `${kind}: ${message}`)
        .join(' '),
    ),
    student.section && oneLine(student.section),
    student.group && oneLine(student.group),
    student.lateness?.days,
    student.lateness?.taken,
    student.adjustment?.points,
    ...pointsIn(student, added),
  ]);
  return csv([header, ...rows]);
}

/** The byte order mark is what makes Excel read accents rightly. */
export function csv(rows: unknown[][]): string {
  // Text must not be taken for a formula, though a negative number stays a number.
  // A spreadsheet may split at a semicolon too, where a formula could then begin.
  return stringify(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? withFormulaGuard(cell) : cell))),
    { bom: true, quoted_match: [/;/, /^'/] },
  );
}
