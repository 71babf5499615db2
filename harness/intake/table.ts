// A CSV that a person keeps, read by the names of its columns.
import { allOf } from '../../spec/words';
import { InputError } from '../input-error';
import { readSheet } from './sheet';

export interface Column {
  /** Headers that are this column for certain, the best first. */
  readonly names: readonly string[];
  /** Headers that are taken for it where there is just one such, and none of the names. */
  readonly like?: RegExp;
  readonly isOptional?: boolean;
}

export interface TableRow<Name extends string> {
  readonly cells: Readonly<Record<Name, string>>;
  /** The cells past the last header. */
  readonly spilled: readonly string[];
  /** The file and the line, for a message. */
  readonly where: string;
}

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

export function readRows<Name extends string, Read>(
  bytes: Buffer,
  path: string,
  columns: Readonly<Record<Name, Column>>,
  read: (row: TableRow<Name>) => Read,
): Read[] {
  const wanted = Object.entries<Column>(columns);
  const [{ rows }, headerIndex] = readSheet(
    bytes,
    path,
    (cells) =>
      cells.length > 1 &&
      wanted.every(([, column]) => column.isOptional || columnsLike(cells, column).length > 0),
  );
  if (headerIndex < 0) throw new InputError(`${path} needs a header row: ${Object.keys(columns).join()}`);
  const { cells: header, line: headerLine } = rows[headerIndex];
  const indexes = wanted.map(([name, column]) => {
    const found = columnsLike(header, column);
    if (found.length <= 1) return [name, found.at(0) ?? -1] as const;
    throw new InputError(
      `${path}, line ${headerLine}: ${allOf(found.map((index) => `"${header[index]}"`))} could each be the column "${name}". Call just one of them that.`,
    );
  });
  const isFilled = (cells: readonly string[]): boolean =>
    cells.some(Boolean) && String(cells) !== String(header);
  return rows
    .slice(headerIndex + 1)
    .filter(({ cells }) => isFilled(cells))
    .map(({ cells, line }) => {
      const where = `${path}, line ${line}`;
      try {
        const named = Object.fromEntries(
          indexes.map(([name, index]) => [name, cells[index] ?? '']),
        ) as Record<Name, string>;
        return read({ cells: named, spilled: cells.slice(header.length).filter(Boolean), where });
      } catch (error) {
        throw error instanceof RowMistake ? new InputError(`${where}: ${error.message}`) : error;
      }
    });
}
