import { join } from 'node:path';
import { counted } from '../../spec/words';
import { displayName, type ClassResult } from '../score/result';
import { concernsAbout } from './attention';
import { describeChange, gradebookLists, scoresIn } from './class-facts';
import { oneLine } from './printable';

/** What `grade` prints when it is done. */
export function classSummary(result: ClassResult, out: string): string {
  const { students, changes, gradebook, notes, assignment, maxScore } = result;
  const { scores, mean, median } = scoresIn(result);
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', `${heading}:`, ...lines.map((line) => `  ${line}`)] : [];
  const lines = [
    `Graded ${scores.length} of ${counted(students.length, 'submission')} for ${assignment}.` +
      (mean === undefined ? '' : ` The mean is ${mean} and the median ${median}, out of ${maxScore}.`),
    ...notes,
    ...section(
      'These need a person',
      students.flatMap((each) =>
        concernsAbout(each).map(({ kind, message }) => `${displayName(each)}: ${kind}. ${message}`),
      ),
    ),
    ...section(
      'Changed since the last run',
      changes.map((change) => `${displayName(change)}: ${describeChange(change)}`),
    ),
    ...(gradebook
      ? [
          '',
          `Filled ${counted(gradebook.filled, 'grade')} under "${gradebook.column}" in ${join(out, gradebook.file)}`,
        ]
      : []),
    ...(gradebook ? gradebookLists(gradebook).flatMap(([heading, names]) => section(heading, names)) : []),
    '',
    `Open ${join(out, 'index.html')}`,
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}
