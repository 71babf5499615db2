import { join } from 'node:path';
import { type ClassResult, displayName } from '../result';
import { counted, firstOf } from '../words';
import { concernsAbout } from './attention';
import {
  describeChange,
  filesToUse,
  gradebookLists,
  heldBackIn,
  peopleNeeded,
  scoresIn,
} from './class-facts';
import { oneLine } from './printable';

const MOST_LISTED = 30;

/** What `grade` prints when it is done. */
export function classSummary(result: ClassResult, out: string): string {
  const { students, changes, gradebook, notes, assignment, maxScore, similar } = result;
  const { scores, mean, median } = scoresIn(result);
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', `${heading}:`, ...lines.map((line) => `  ${line}`)] : [];
  const unmarked = students.filter((each) => concernsAbout(each).some(({ kind }) => kind === 'To mark'));
  const lines = [
    `Graded ${scores.length} of ${counted(students.length, 'submission')} for ${assignment}.` +
      (mean === undefined ? '' : ` The mean is ${mean} and the median ${median}, out of ${maxScore}.`),
    ...notes,
    ...section('These need a person', [
      ...peopleNeeded(result).map(
        ({ student, kind, message }) => `${displayName(student)}: ${kind}. ${message}`,
      ),
      ...(unmarked.length > 0 ? [`${firstOf(unmarked.map(displayName))}: To mark.`] : []),
    ]),
    ...section('Held back', heldBackIn(result)),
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
    ...(gradebook
      ? gradebookLists(gradebook).flatMap(([heading, names]) =>
          section(
            heading,
            names.length > MOST_LISTED
              ? [...names.slice(0, MOST_LISTED), `and ${names.length - MOST_LISTED} more, on the class page`]
              : names,
          ),
        )
      : []),
    ...(similar.length > 0
      ? [
          '',
          `${counted(similar.length, 'pair')} of submissions ${similar.length === 1 ? 'is' : 'are'} very alike. The class page shows them side by side.`,
        ]
      : []),
    ...filesToUse(result).flatMap(([file, use]) => ['', `${join(out, file)} ${use}`]),
    '',
    `Open ${join(out, 'index.html')}`,
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}
