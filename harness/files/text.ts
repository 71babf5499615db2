import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

export interface Encoding {
  /** As iconv-lite knows it. */
  readonly name: string;
  readonly bom: boolean;
}

/** What editors and spreadsheets save in, by the names that jschardet gives. */
const ENCODINGS: Readonly<Record<string, Encoding>> = {
  ascii: { name: 'utf-8', bom: false },
  'utf-8': { name: 'utf-8', bom: false },
  'utf-8-sig': { name: 'utf-8', bom: true },
  'utf-16': { name: 'utf-16', bom: true },
  'utf-16-le': { name: 'utf-16le', bom: false },
  'utf-16-be': { name: 'utf-16be', bom: false },
  'windows-1252': { name: 'windows-1252', bom: false },
};

/** Reads text as editors and spreadsheets save it. All of it is looked at, since its only accent may be at its end. */
export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const found = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    maxBytes: bytes.length || 1,
  });
  const encoding = ENCODINGS[found.encoding?.toLowerCase() ?? 'utf-8'];
  return { text: iconv.decode(bytes, encoding.name), encoding };
}

export function encode(text: string, { name, bom }: Encoding): Buffer {
  return iconv.encode(text, name, { addBOM: bom });
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}

/** A spreadsheet would take text that begins with one of these for a formula, unless an apostrophe comes first. */
const FORMULA = /^'*[-=+@\t\r＝＋－＠]/;

export function withFormulaGuard(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function withoutFormulaGuard(cell: string): string {
  return FORMULA.test(cell) ? cell.replace(/^'/, '') : cell;
}
