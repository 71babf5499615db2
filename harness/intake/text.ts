import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export interface Encoding {
  readonly name: 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
  readonly bom: boolean;
}

/** Reads text as editors and spreadsheets save it. */
export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const encoding = encodingOf(bytes);
  return { text: iconv.decode(bytes, encoding.name), encoding };
}

export function encode(text: string, { name, bom }: Encoding): Buffer {
  return iconv.encode(text, name, { addBOM: bom });
}

/**
 * Libraries that detect encodings go by the statistics of a sample. They misread very short files, and those with a
 * single accent far from the start. So the four encodings that people save in are told apart here.
 */
function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.subarray(0, 3).toString('hex');
  if (start.startsWith('fffe')) return { name: 'utf-16le', bom: true };
  if (start.startsWith('feff')) return { name: 'utf-16be', bom: true };
  // Without a mark, UTF-16 shows in the zero byte that goes with each ASCII letter.
  const opening = bytes.subarray(0, 400);
  const zeros = (parity: number): number =>
    opening.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > opening.length / 4) return { name: 'utf-16le', bom: false };
  if (zeros(0) > opening.length / 4) return { name: 'utf-16be', bom: false };
  return isUtf8(bytes) ? { name: 'utf-8', bom: start === 'efbbbf' } : { name: 'windows-1252', bom: false };
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}
