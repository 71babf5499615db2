import type { SourceFile } from '../../../files/submission';
import type { Problem } from '../places';
import type { TextChange } from '../text-change';
import { codeOnly } from './advice-record';

interface Case {
  readonly problem: Problem;
  /** The characters that the compiler points at. */
  readonly word: string;
  readonly text: string;
  readonly files: readonly SourceFile[];
}

/** With no `message`, the compiler's own words stand. */
export type Adviser = (
  each: Case,
) =>
  | { message?: string; hint: string; file?: string; line?: number; changes?: TextChange[]; needsNode?: true }
  | false
  | undefined;

export function everyMatch(text: string, pattern: RegExp, replacement: string): TextChange[] {
  return [...codeOnly(text).matchAll(pattern)].map(({ 0: whole, index }) => ({
    start: index,
    end: index + whole.length,
    text: replacement,
  }));
}

/** Whether the name that ends at a position is given a value there. */
export function isAssignedAt(text: string, end: number): boolean {
  return /^ *=[^=]/.test(text.slice(end, end + 4));
}

/** The changes that take `static` off a method. */
export function withoutStaticOn(text: string, method: string): TextChange[] {
  return /^\w+$/.test(method) ? everyMatch(text, new RegExp(`\\bstatic +(?=${method}\\()`, 'g'), '') : [];
}
