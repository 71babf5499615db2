import type { Source } from '../intake/downloads/download';
import type { MoodleTiming } from '../intake/downloads/moodle-status';
import type { Row } from '../intake/sheet';

/** Who a row of a gradebook is. */
export interface Person {
  /** The id that the same LMS puts in its downloads, where it does. */
  readonly key?: string;
  readonly ids: readonly string[];
  readonly name: string;
  readonly section?: string;
  /** Only Moodle's worksheet says the rest. */
  /** The cells that may name their group. None, unless the work is done in groups. */
  readonly groups?: readonly string[];
  /** The word before the number, which is also what an anonymous download calls everyone. */
  readonly anonymousName?: string;
  readonly isDraft?: boolean;
  readonly isLocked?: boolean;
  readonly timing?: MoodleTiming;
}

/** How one LMS lays out its export. */
export interface GradebookLayout {
  readonly lms: Source;
  isHeader(cells: readonly string[], below: readonly Row[]): boolean;
  /** The columns that a grade could go in. */
  columns(header: readonly string[], rows: readonly Row[]): number[];
  /** Gives who each row is, and nothing for a row that is no student's. */
  person(header: readonly string[], rows: readonly Row[]): (cells: readonly string[]) => Person | undefined;
  /** Gives what the column is out of in each row, as it is written. */
  maximum(header: readonly string[], column: number, rows: readonly Row[]): (row: Row) => string | undefined;
  /** Whether the column takes the words of a scale, and no number. */
  isScale?(header: readonly string[], column: number, rows: readonly Row[]): boolean;
}

export function indexes(header: readonly string[], label: RegExp): number[] {
  return [...header.keys()].filter((index) => label.test(header[index]));
}

export function under(header: readonly string[], cells: readonly string[], label: RegExp): string[] {
  return indexes(header, label)
    .map((index) => cells[index])
    .filter(Boolean);
}

export const EMAIL = /^e-?mail/i;
