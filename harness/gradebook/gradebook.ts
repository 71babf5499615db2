import { extname } from 'node:path';
import { listOf } from '../../spec/life/words';
import { InputError } from '../input-error';
import type { Source } from '../intake/downloads/download';
import type { GradebookReport, StudentResult } from '../rubric/result';
import { LAYOUTS, type Layout, type Person } from './layouts';
import { matchStudents } from './matching';
import { numberIn, readSheet, writeSheet, type Row, type Sheet } from './sheet';

/** An instructor's export, with the column to fill. */
export interface Gradebook {
  readonly fileName: string;
  readonly sheet: Sheet;
  readonly layout: Layout;
  readonly header: readonly string[];
  readonly rows: readonly Row[];
  readonly column: number;
}

/** Reads an export before any grading, so that a mistake in it costs no wait. */
export function readGradebook(bytes: Buffer, path: string, wantedColumn?: string): Gradebook {
  const layoutOf = (cells: readonly string[], below: readonly Row[]): Layout | undefined =>
    LAYOUTS.find((each) => each.isHeader(cells, below));
  const [sheet, headerIndex] = readSheet(bytes, path, (cells, below) => Boolean(layoutOf(cells, below)));
  if (headerIndex < 0) {
    throw new InputError(
      `${path} is not a gradebook export of Canvas, Moodle, Brightspace or Blackboard. Give the file as the LMS wrote it, with its header.`,
    );
  }
  const [header, rows] = [sheet.rows[headerIndex].cells, sheet.rows.slice(headerIndex + 1)];
  const layout = layoutOf(header, rows) as Layout;
  const column = chooseColumn(path, header, layout.columns(header), wantedColumn);
  const gradebook = { fileName: `gradebook${extname(path) || '.csv'}`, sheet, layout, header, rows, column };
  const maxima = rows
    .filter(({ cells }) => layout.person(header, cells))
    .map((row) => maximumIn(gradebook, row));
  const unreadable = maxima.find((maximum) => maximum && numberIn(maximum) === undefined);
  if (unreadable)
    throw new InputError(
      `${path} gives "${unreadable}" as the maximum of "${header[column]}", which is no number. Export the gradebook again.`,
    );
  return gradebook;
}

/** A maximum, unlike a grade, may run to thousands. */
function maximumIn({ layout, header, column, rows }: Gradebook, row: Row): string | undefined {
  return layout.maximum(header, column, row, rows)?.replace(/^(\d{1,3}),(?=\d{3}(\.|$))/, '$1');
}

function chooseColumn(
  path: string,
  header: readonly string[],
  possible: readonly number[],
  wanted?: string,
): number {
  const title = (index: number): string =>
    header[index].replace(/ *(\(\d+\)|Points Grade.*|\[.*\|\d+)$/i, '');
  const among = possible.length > 0 ? possible : [...header.keys()];
  const name = wanted?.trim().normalize('NFC').toLowerCase() ?? '';
  const tests = [
    (index: number) => header[index].toLowerCase() === name,
    (index: number) => title(index).toLowerCase() === name,
    (index: number) => header[index].toLowerCase().includes(name),
  ];
  const found =
    wanted === undefined
      ? possible
      : (tests.map((test) => among.filter(test)).find(({ length }) => length > 0) ?? []);
  if (found.length === 1) return found[0];
  const choices = listOf(
    (found.length > 1 ? found : among).map((index) => `"${header[index]}"`),
    'or',
  );
  const problem =
    found.length > 1
      ? 'has several columns that the grades could go in'
      : `has no column ${wanted === undefined ? 'that looks like a grade' : `"${wanted}"`}`;
  throw new InputError(`${path} ${problem}. Choose one with --column: ${choices}.`);
}

/** Fills the column for each student who was graded and matched. Every other cell stays as it was. */
export function fillGradebook(
  gradebook: Gradebook,
  students: readonly StudentResult[],
  source: Source,
): { bytes: Buffer; report: GradebookReport } {
  const { sheet, layout, header, rows, column } = gradebook;
  const people = new Map(
    rows.flatMap((row) =>
      [layout.person(header, row.cells) ?? []].flat().map((person) => [person, row] as const),
    ),
  );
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
    else if (/^(EX|excused|exempt)$/i.test(row.cells[column] ?? ''))
      leftAlone.push(`${label(person)}: excused`);
    else changes.set(row, gradeFor(student.score, student, row));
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
      studentsWithoutRow: students
        .filter((student) => !matched.has(student))
        .map(({ id, name }) => (id === name ? id : `${name} (${id})`)),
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
