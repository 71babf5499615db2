import type { Board } from '../../life/board';

/** A board as it leaves the sandbox: for each row its length, and then the columns that hold `true`. */
export type Reading = readonly (readonly number[])[];

const LONGEST_SIDE = 2000;
/** Bound now, since the driver must not look for it on an array of the student's. */
const indexOf = Function.prototype.call.bind(Array.prototype.indexOf) as (
  row: unknown,
  item: true,
  from: number,
) => number;

/** Searching is left to the engine, which makes a mostly dead board almost free to read. */
export function readingOf(rows: unknown): Reading {
  const reading: number[][] = [];
  if (!Array.isArray(rows)) return reading;
  for (let index = 0; index < rows.length && index < LONGEST_SIDE; index++) {
    const row: unknown = rows[index];
    const line = (reading[index] = [Array.isArray(row) ? Math.min(row.length, LONGEST_SIDE) : 0]);
    for (let col = -1; line[0] > 0 && (col = indexOf(row, true, col + 1)) >= 0 && col < line[0];) {
      line.push(col);
    }
  }
  return reading;
}

export function readBoard(reading: Reading): Board {
  return reading.map((line) => {
    const row = new Array<boolean>(line[0]).fill(false);
    for (let index = 1; index < line.length; index++) row[line[index]] = true;
    return row;
  });
}
