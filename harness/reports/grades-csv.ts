import { stringify } from 'csv-stringify/sync';
import type { ClassResult } from '../score/result';
import { concernsAbout } from './attention';
import { oneLine } from './printable';

/** One row for each student. The byte order mark is what makes Excel read accents rightly. */
export function gradesCsv({ criteria, students }: ClassResult): string {
  const header = [
    'id',
    'name',
    'score',
    'maxScore',
    ...criteria.map(({ id }) => id),
    'late',
    'submittedAt',
    'attention',
  ];
  const rows = students.map((student) => [
    oneLine(student.id),
    oneLine(student.name),
    student.score,
    student.maxScore,
    ...criteria.map(({ id }) => student.criteria.find((each) => each.id === id)?.points),
    student.late ? 'late' : undefined,
    student.submittedAt && oneLine(student.submittedAt),
    oneLine(
      concernsAbout(student)
        .map(({ kind, message }) => `${kind}: ${message}`)
        .join(' '),
    ),
  ]);
  // A spreadsheet may split at a semicolon too, where a formula could then begin.
  return stringify([header, ...rows], { bom: true, escape_formulas: true, quoted_match: [/;/, /^'/] });
}
