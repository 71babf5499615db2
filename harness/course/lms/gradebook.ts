import { extname } from 'node:path';
import { InputError } from '../../input-error';
import { anyOf } from '../../words';
import { numberIn, readSheet, type Row, type Sheet } from '../intake/sheet';
import type { GradebookLayout, Person } from './layout';
import { LAYOUTS } from './layouts';

/** An instructor's export, with the column to fill. */
export interface Gradebook {
  readonly fileName: string;
  readonly sheet: Sheet;
  readonly layout: GradebookLayout;
  readonly header: readonly string[];
  readonly headerRow: Row;
  readonly people: ReadonlyMap<Person, Row>;
  readonly column: number;
  readonly isScale: boolean;
  maximumIn(row: Row): string | undefined;
}

export function readGradebook(bytes: Buffer, path: string, wantedColumn?: string): Gradebook {
  const layoutOf = (cells: readonly string[], below: readonly Row[]): GradebookLayout | undefined =>
    LAYOUTS.find((each) => each.isHeader(cells, below));
  const [sheet, headerIndex] = readSheet(bytes, path, (cells, below) => Boolean(layoutOf(cells, below)));
  if (headerIndex < 0) {
    throw new InputError(
      `${path} is not a gradebook export of Canvas, Moodle, Brightspace or Blackboard. Give the file as the LMS wrote it, with its header.`,
    );
  }
  const [header, rows] = [sheet.rows[headerIndex].cells, sheet.rows.slice(headerIndex + 1)];
  const layout = layoutOf(header, rows) as GradebookLayout;
  const column = chooseColumn(path, header, layout.columns(header, rows), wantedColumn);
  const personIn = layout.person(header, rows);
  const people = new Map(
    rows.flatMap((row) => [personIn(row.cells) ?? []].flat().map((person) => [person, row] as const)),
  );
  const written = layout.maximum(header, column, rows);
  // A maximum, unlike a grade, may run to thousands.
  const maximumIn = (row: Row): string | undefined =>
    written(row)?.replace(/^(\d{1,3}),(?=\d{3}(\.|$))/, '$1');
  const isScale = layout.isScale?.(header, column, rows) ?? false;
  const gradebook = {
    fileName: `gradebook${extname(path) || '.csv'}`,
    sheet,
    layout,
    header,
    headerRow: sheet.rows[headerIndex],
    people,
    column,
    isScale,
    maximumIn,
  };
  const maxima = isScale ? [] : [...people.values()].map(maximumIn);
  const unreadable = maxima.find((maximum) => maximum && numberIn(maximum) === undefined);
  if (unreadable) {
    throw new InputError(
      `${path} gives "${unreadable}" as the maximum of "${header[column]}", which is no number. Export the gradebook again.`,
    );
  }
  return gradebook;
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
  const choices = anyOf((found.length > 1 ? found : among).map((index) => `"${header[index]}"`));
  const problem =
    found.length > 1
      ? 'has several columns that the grades could go in'
      : `has no column ${wanted === undefined ? 'that looks like a grade' : `"${wanted}"`}`;
  throw new InputError(`${path} ${problem}. Choose one with --column: ${choices}.`);
}
