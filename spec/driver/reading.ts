import type { Board } from '../life/board';

/** A board as it leaves the sandbox: each row's entries joined by commas, which is quick to make there. */
export type Reading = readonly string[];

const LONGEST_ROW = 8192;

export function readingOf(rows: unknown): Reading {
  const reading: string[] = [];
  if (!Array.isArray(rows)) return reading;
  for (let index = 0; index < rows.length && index < LONGEST_ROW; index++) {
    const row: unknown = rows[index];
    const text = Array.isArray(row) ? (Reflect.apply(Array.prototype.join, row, []) as string) : '';
    reading.push(text.slice(0, LONGEST_ROW));
  }
  return reading;
}

/** Takes entries as JavaScript's `if` would, so that a stray 1 or `undefined` is charged only where it is put. */
export function readBoard(reading: Reading): Board {
  return reading.map((row) => row.split(',').map((entry) => entry !== 'false' && entry !== '' && entry !== '0'));
}

export function holdsOnlyBooleans(reading: Reading): boolean {
  return reading.every((row) => /^(true|false)(,(true|false))*$/.test(row));
}
