import type { Source } from '../intake/downloads/download';
import { numberIn, writeSheet, type Row } from '../intake/sheet';
import { displayName, type GradebookReport, type StudentResult } from '../score/result';
import { maximumIn, type Gradebook } from './gradebook';
import type { Person } from './layouts';
import { matchStudents } from './matching';

/** Fills the column for each student who was graded and matched. Every other cell stays as it was. */
export function fillGradebook(
  gradebook: Gradebook,
  students: readonly StudentResult[],
  source: Source,
): { bytes: Buffer; report: GradebookReport } {
  const { sheet, layout, header, rows, column } = gradebook;
  const people = new Map<Person, Row>();
  for (const row of rows) {
    const person = layout.person(header, row.cells);
    if (person) people.set(person, row);
  }
  const matches = matchStudents([...people.keys()], layout.lms, students, source);
  const maximumOf = (row: Row): string | undefined => maximumIn(gradebook, row);
  const usesComma = rows.some((row) =>
    [maximumOf(row), row.cells[column]].some((cell) => /^\d+,\d+$/.test(cell ?? '')),
  );
  const gradeFor = (score: number, { maxScore }: StudentResult, row: Row): string =>
    String(scaled(score, maxScore, numberIn(maximumOf(row)))).replace('.', usesComma ? ',' : '.');
  const label = ({ name, key, ids }: Person): string => `${name} (${key ?? ids[0]})`.trim();

  const changes = new Map<Row, string>();
  const leftAlone: string[] = [];
  for (const [person, row] of people) {
    const student = matches.get(person);
    if (!student) continue;
    if (student.score === null) leftAlone.push(`${label(person)}: not graded`);
    else if (/^(EX|excused|exempt)$/i.test(row.cells[column] ?? '')) {
      leftAlone.push(`${label(person)}: excused`);
    } else changes.set(row, gradeFor(student.score, student, row));
  }
  const matched = new Set(matches.values());
  const isUnscaled = [...changes.keys()].some((row) => !numberIn(maximumOf(row)));
  const lacksNames = matched.size < students.length && [...people.keys()].every(({ name }) => name === '');
  const remarks = [
    ...(isUnscaled
      ? ['The export gives no maximum for this column, so the scores are written as they are.']
      : []),
    ...(lacksNames && source === 'brightspace'
      ? ['A Brightspace download is matched by name. Export the grades again with First Name and Last Name.']
      : []),
  ];
  return {
    bytes: writeSheet(sheet, column, changes),
    report: {
      file: gradebook.fileName,
      column: header[column],
      filled: changes.size,
      remarks,
      leftAlone,
      studentsWithoutRow: students.filter((student) => !matched.has(student)).map(displayName),
      rowsWithoutStudent: [...people.keys()].filter((person) => !matches.has(person)).map(label),
    },
  };
}

/** To the two decimals that the LMSs keep, and never up to full marks. */
export function scaled(score: number, maxScore: number, maximum: number | undefined): number {
  if (!maximum || maximum === maxScore || maxScore === 0) return score;
  if (score >= maxScore) return maximum;
  const rounded = Math.round(Number(((score / maxScore) * maximum * 100).toPrecision(12))) / 100;
  return rounded < maximum ? rounded : (Math.ceil(maximum * 100) - 1) / 100;
}
