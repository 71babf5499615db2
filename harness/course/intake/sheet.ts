import { parse } from 'csv-parse/sync';
import { MOST_ROWS } from '../../files/limits';
import { decode, encode, type Encoding } from '../../files/text';
import { InputError } from '../../input-error';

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

const LINE_END = /\r\n|\n|\r/;
const ROWS_ABOVE_HEADER = 20;
const BLANKS_KEPT = 10;
const LONGEST_BLANK_LINE = 20_000;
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
  const { compact, skipped } = withoutBlankRuns(text);
  if (compact.split(LINE_END, MOST_ROWS + 2).length > MOST_ROWS + 1) {
    throw new InputError(
      `${path} has more than the limit of ${MOST_ROWS} rows. Check that it is the right file.`,
    );
  }
  const headerIn = (rows: readonly Row[] = []): number =>
    rows
      .slice(0, ROWS_ABOVE_HEADER)
      .findIndex(({ cells }, index) => isHeader(cells, rows.slice(index + 1, index + 3)));
  const separator =
    SEPARATORS.find((each) => headerIn(rowsOf(compact, each, skipped, ROWS_ABOVE_HEADER + 2)) >= 0) ??
    SEPARATORS[0];
  const rows = rowsOf(compact, separator, skipped);
  if (!rows) throw new InputError(`${path} has a quotation mark that is never closed. Save it again as CSV.`);
  return [{ rows, separator, encoding }, headerIn(rows)];
}

/**
 * A spreadsheet may save a million empty rows, which would take long to parse.
 * @returns The text without the ends of such runs, and those ends by the number of the line that they came after.
 */
function withoutBlankRuns(text: string): { compact: string; skipped: Map<number, string[]> } {
  const kept: string[] = [];
  const skipped = new Map<number, string[]>();
  let blanks = 0;
  for (const line of text.split(/(?<=\n|\r(?!\n))/)) {
    blanks = line.length <= LONGEST_BLANK_LINE && /^(?:[\s,;|]|"")*$/.test(line) ? blanks + 1 : 0;
    if (blanks === BLANKS_KEPT + 1) skipped.set(kept.length, []);
    (blanks > BLANKS_KEPT ? (skipped.get(kept.length) as string[]) : kept).push(line);
  }
  return { compact: kept.join(''), skipped };
}

function rowsOf(
  text: string,
  separator: string,
  skipped: ReadonlyMap<number, string[]>,
  most?: number,
): Row[] | undefined {
  try {
    const records = parse(text, {
      delimiter: separator,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      to: most,
      cast: (value, { quoting }): Field => ({ text: value, isQuoted: quoting }),
    }) as unknown as Field[][];
    const ending = LINE_END.exec(text)?.[0] ?? '\n';
    let [linesRead, linesSkipped] = [0, 0];
    return records.map((fields) => {
      const line = linesRead + linesSkipped + 1;
      linesRead += fields
        .map((field) => field.text)
        .join()
        .split(LINE_END).length;
      const blanks = skipped.get(linesRead) ?? [];
      linesSkipped += blanks.length;
      return {
        fields,
        line,
        ending: ending + blanks.join(''),
        cells: fields.map(cellOf),
      };
    });
  } catch {
    return undefined;
  }
}

/** @param changes For some rows, the new text of some columns. */
export function writeSheet(
  { rows, separator, encoding }: Sheet,
  changes: ReadonlyMap<Row, ReadonlyMap<number, string>>,
): Buffer {
  const written = ({ text, isQuoted }: Field): string =>
    isQuoted ? `"${text.replaceAll('"', '""')}"` : text;
  const lines = rows.map(
    (row) => withCells(row, changes.get(row), separator).fields.map(written).join(separator) + row.ending,
  );
  return encode(lines.join(''), encoding);
}

/**
 * @param texts The new text of some columns.
 * @param isText Tells the columns that are always quoted.
 */
export function withCells(
  row: Row,
  texts: ReadonlyMap<number, string> | undefined,
  separator: string,
  isText: (column: number) => boolean = () => false,
): Row {
  if (!texts) return row;
  const fields = [...row.fields];
  const quotesAll = fields.every((field) => field.isQuoted || field.text === '') && fields.length > 1;
  for (const [column, text] of texts) {
    while (fields.length <= column) fields.push({ text: '', isQuoted: false });
    // A spreadsheet may split at a semicolon too, where a formula could then begin.
    const needsQuotes = text.includes(separator) || /["\r\n]|;\s*[-=+@]/.test(text);
    fields[column] = {
      text,
      isQuoted: quotesAll || fields[column].isQuoted || needsQuotes || (isText(column) && text !== ''),
    };
  }
  return { ...row, fields, cells: fields.map(cellOf) };
}

function cellOf({ text }: Field): string {
  return text.replaceAll('\u00a0', ' ').trim().normalize('NFC');
}

/** Reads `18.5` or `18,5`. Points never run to thousands, so there is no other separator. */
export function numberIn(cell = ''): number | undefined {
  const plain = cell.normalize('NFKC').replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(plain) ? Number(plain) : undefined;
}
