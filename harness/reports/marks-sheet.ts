import type { ClassResult } from '../result';
import { csv } from './grades-csv';
import { oneLine } from './printable';

/**
 * What is left for people to mark. With its points filled in, it is an overrides file.
 * @param wordFor Gives what to call a student, whose id may be somebody else's student number.
 */
export function marksSheet(
  { students }: ClassResult,
  wordFor: (id: string) => string,
): { text: string; rows: number } | undefined {
  const rows = students.flatMap(({ id, name, criteria, feedback, override }) =>
    criteria
      .filter(({ awaits }) => awaits && !override)
      .map((each) => [oneLine(wordFor(id)), each.id, '', '', each.maxPoints, oneLine(name), feedback]),
  );
  return rows.length > 0
    ? {
        text: csv([['student', 'criterion', 'points', 'reason', 'out of', 'name', 'page'], ...rows]),
        rows: rows.length,
      }
    : undefined;
}
