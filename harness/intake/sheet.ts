import { parse } from 'csv-parse/sync';
import { InputError } from '../input-error';
import { decode, encode, type Encoding } from './text';

/** A table as a spreadsheet or an LMS saved it, which can be written back with only some cells changed. */
export interface Sheet {
  readonly rows: readonly Row[];
  readonly separator: string;
  readonly encoding: Encoding;
}

export interface Row {
  /** Trimmed, for reading. */
  readonly cells: readonly string[];
  readonly line: number;
  readonly fields: readonly Field[];
  readonly ending: string;
}

interface Field {
  readonly text: string;
  readonly isQuoted: boolean;
}

const SEPARATORS = [',', ';', '\t', '|'];

/**
 * @param isHeader Tells the header from any title above it, and so also tells which separator is right.
 * @returns The sheet and its header's index, which is -1 if it has none.
 */
export function readSheet(
  bytes: Buffer,
  path: string,
  isHeader: (cells: readonly string[], below: readonly Row[]) => boolean,
): [Sheet, number] {
  if (/^(504b0304|d0cf11e0)/.test(bytes.subarray(0, 4).toString('hex'))) {
    throw new InputError(`${path} is a spreadsheet's own file. Save it as CSV, and give that.`);
  }
  const { text, encoding } = decode(bytes);
  const readings = SEPARATORS.map((separator) => {
    const rows = rowsOf(text, separator);
    const header =
      rows?.slice(0, 20).findIndex(({ cells }, index) => isHeader(cells, rows.slice(index + 1))) ?? -1;
    return { rows, separator, header };
  });
  const { rows, separator, header } = readings.find((each) => each.header >= 0) ?? readings[0];
  if (!rows) throw new InputError(`${path} has a quotation mark that is never closed. Save it again as CSV.`);
  return [{ rows, separator, encoding }, header];
}

function rowsOf(text: string, separator: string): Row[] | undefined {
  try {
    const records = parse(text, {
      delimiter: separator,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      cast: (value, { quoting }): Field => ({ text: value, isQuoted: quoting }),
    }) as unknown as Field[][];
    const ending = /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';
    let line = 1;
    return records.map((fields) => {
      const row = {
        fields,
        line,
        ending,
        cells: fields.map((field) => field.text.replaceAll('\u00a0', ' ').trim().normalize('NFC')),
      };
      line += fields
        .map((field) => field.text)
        .join()
        .split(/\r\n|\n|\r/).length;
      return row;
    });
  } catch {
    return undefined;
  }
}

/** @param changes The new text for one column, by row. */
export function writeSheet(
  { rows, separator, encoding }: Sheet,
  column: number,
  changes: ReadonlyMap<Row, string>,
): Buffer {
  const written = ({ text, isQuoted }: Field): string =>
    isQuoted ? `"${text.replaceAll('"', '""')}"` : text;
  const lines = rows.map((row) => {
    const fields = [...row.fields];
    const text = changes.get(row);
    if (text !== undefined) {
      const quotesAll = fields.every((field) => field.isQuoted || field.text === '') && fields.length > 1;
      while (fields.length <= column) fields.push({ text: '', isQuoted: false });
      fields[column] = { text, isQuoted: quotesAll || fields[column].isQuoted || text.includes(separator) };
    }
    return fields.map(written).join(separator) + row.ending;
  });
  return encode(lines.join(''), encoding);
}

/** Reads `18.5` or `18,5`. Points never run to thousands, so there is no other separator. */
export function numberIn(cell = ''): number | undefined {
  const plain = cell.normalize('NFKC').replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(plain) ? Number(plain) : undefined;
}
