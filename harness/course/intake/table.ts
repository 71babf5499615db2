// A CSV that a person keeps, read by the names of its columns.
import { InputError } from '../../input-error';
import { allOf } from '../../words';
import { readSheet, type Row, type Sheet } from './sheet';

export interface Column {
  /** Headers that are this column for certain, the best first. */
  readonly names: readonly string[];
  /** Headers that are taken for it where there is just one such, and none of the names. */
  readonly like?: RegExp;
  readonly isOptional?: boolean;
  readonly isNumber?: boolean;
}

export interface TableRow<Name extends string> {
  readonly cells: Readonly<Record<Name, string>>;
  /** What each column is called in this file. */
  readonly headers: Readonly<Record<Name, string>>;
  /** The cells that are filled in under the headers that were not asked for. */
  readonly others: readonly (readonly [header: string, cell: string])[];
  /** The file and the line, for a message. */
  readonly where: string;
}

const OF_NUMBERS = /\b(points|score|out of|max(imum)?|line|id|student|number)\b/i;

/** What is wrong with a row. Where the row stands is added by `readRows`. */
export class RowMistake extends Error {}

function columnsLike(header: readonly string[], { names, like }: Column): number[] {
  const among = (test: (cell: string) => boolean): number[] =>
    [...header.keys()].filter((index) => test(header[index].toLowerCase()));
  const tests = [
    ...names.map((name) => (cell: string) => cell === name),
    (cell: string) => like?.test(cell) ?? false,
  ];
  return tests.map(among).find(({ length }) => length > 0) ?? [];
}

/** A sheet, with the place of its header and of each column that is asked for. One that it lacks is at -1. */
export interface Table<Name extends string> {
  readonly sheet: Sheet;
  readonly headerIndex: number;
  readonly indexes: Readonly<Record<Name, number>>;
}

export function readRows<Name extends string, Read>(
  bytes: Buffer,
  path: string,
  columns: Readonly<Record<Name, Column>>,
  read: (row: TableRow<Name>) => Read,
): Read[] {
  return rowsIn(readTable(bytes, path, columns), path, columns, read);
}

export function readTable<Name extends string>(
  bytes: Buffer,
  path: string,
  columns: Readonly<Record<Name, Column>>,
): Table<Name> {
  const wanted = Object.entries<Column>(columns);
  const [sheet, headerIndex] = readSheet(
    bytes,
    path,
    (cells) =>
      cells.length > 1 &&
      wanted.every(([, column]) => column.isOptional || columnsLike(cells, column).length > 0),
  );
  if (headerIndex < 0) {
    throw new InputError(`${path} needs a header row: ${Object.keys(columns).slice(0, 4).join()}`);
  }
  const { cells: header, line } = sheet.rows[headerIndex];
  const indexes = wanted.map(([name, column]) => {
    const found = columnsLike(header, column);
    if (found.length <= 1) return [name, found.at(0) ?? -1] as const;
    throw new InputError(
      `${path}, line ${line}: ${allOf(found.map((index) => `"${header[index]}"`))} could each be the column "${name}". Call just one of them that.`,
    );
  });
  return { sheet, headerIndex, indexes: Object.fromEntries(indexes) as Record<Name, number> };
}

export function rowsIn<Name extends string, Read>(
  table: Table<Name>,
  path: string,
  columns: Readonly<Record<Name, Column>>,
  read: (cells: TableRow<Name>, row: Row) => Read,
): Read[] {
  const {
    sheet: { rows, separator },
    headerIndex,
  } = table;
  const [header, indexes] = [rows[headerIndex].cells, Object.entries<number>(table.indexes)];
  const isFilled = (cells: readonly string[]): boolean =>
    cells.some(Boolean) && (cells[0] !== header[0] || String(cells) !== String(header));
  // A number may run on into a column of words, though not into another column of numbers, such as "out of".
  const numbers = indexes
    .filter(([name, index]) => columns[name as Name].isNumber && !OF_NUMBERS.test(header[index + 1] ?? ''))
    .map(([, index]) => index);
  const named = (cells: readonly string[]): Record<Name, string> =>
    Object.fromEntries(indexes.map(([name, index]) => [name, cells[index] ?? ''])) as Record<Name, string>;
  const headers = named(header);
  const unasked = [...header.keys()].filter((column) => indexes.every(([, index]) => index !== column));
  return rows
    .slice(headerIndex + 1)
    .filter(({ cells }) => isFilled(cells))
    .map((row) => {
      const { cells, line } = row;
      const where = `${path}, line ${line}`;
      try {
        if (separator === ',') for (const column of numbers) refuseDecimalComma(row, column);
        if (cells.findLastIndex(Boolean) > header.findLastIndex(Boolean)) {
          throw new RowMistake(
            `it has more cells than the header has names. If a cell has "${separator}" in it, put quotation marks around that cell.`,
          );
        }
        const others = unasked
          .filter((index) => cells[index])
          .map((index) => [header[index], cells[index]] as const);
        return read({ cells: named(cells), headers, others, where }, row);
      } catch (error) {
        throw error instanceof RowMistake ? new InputError(`${where}: ${error.message}`) : error;
      }
    });
}

/** `87,5` typed without quotation marks is two cells. */
function refuseDecimalComma({ fields }: Row, column: number): void {
  const pair = fields.slice(column, column + 2).filter(({ isQuoted }) => !isQuoted);
  const [, whole, rest] = /^\s*([+−-]?\d+),(\d+)\s*$/.exec(pair.map(({ text }) => text).join()) ?? [];
  if (whole) {
    throw new RowMistake(
      `it is not clear whether the points are ${whole} or ${whole}.${rest}. Write decimals with a point.`,
    );
  }
}
