// The lines that feedback shows, and the notes that any of them may get.
import type { SourceFile } from '../../files/submission';
import type { SourceLine } from '../../result';
import { linesIn, type Pointer, samePlace } from '../compile/places';
import type { Statement } from '../compile/statements';
import type { Crash } from '../verdict';

export const MOST_LINES = 3;
const LONGEST_SOURCE_LINE = 200;

export const CRASH_NOTES: Readonly<Record<Crash['kind'], string>> = {
  threw: 'The error was thrown here.',
  stub: 'This line stops the method.',
  missing: 'The call was made here.',
  endless: 'It was still going round here when it was stopped.',
  'too-deep': 'This call kept coming back to itself.',
  'out-of-memory': 'It was still going round here when the memory ran out.',
};
export const WHOLE_CLASS = 'This is about the whole class, and not about one line.';
export const ONLY_METHOD = 'Only the method is known: look in here first.';

export function whatHappenedAt(statement: Statement, hasRun: boolean): string {
  const { kind, isEmpty, within } = statement;
  const name = kind === 'loop' || kind === 'condition' ? kind : 'line';
  if (isEmpty) return `This ${kind === 'empty method' ? 'method' : name} has nothing in its body.`;
  if (kind === 'field') return 'The field gets its first value here, if it gets one.';
  if (!within) return 'This runs once, when the file is loaded.';
  return hasRun
    ? `This ${name} ${name === 'line' ? 'ran' : 'was reached'} in the failing case.`
    : 'This line never ran in the smallest failing case.';
}

export function distinctPointers(pointers: readonly Pointer[]): Pointer[] {
  return pointers
    .filter((one, index) => pointers.findIndex((other) => samePlace(one, other)) === index)
    .slice(0, MOST_LINES)
    .map(({ file, line, note }) => ({ file, line, note }));
}

/** The lines with their text, for the result record. */
export function sourceLines(places: readonly Pointer[], files: readonly SourceFile[]): SourceLine[] {
  return places.flatMap(({ file, line, note }) => {
    const text = linesIn(files, file)[line - 1] as string | undefined;
    return text === undefined
      ? []
      : [{ file, line, text: text.trim().slice(0, LONGEST_SOURCE_LINE), ...(note && { note }) }];
  });
}
