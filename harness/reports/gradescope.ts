import { total } from '../points';
import { isLost, type Result } from '../result';
import { headingWithoutTasks, tasksByCost } from './feedback';
import { json } from './json';
import { noticesOf } from './notices';
import { printable } from './printable';
import { criterionText } from './text';

/** Gradescope takes output for HTML unless it is told otherwise. */
const AS_TEXT = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };

/** Students see the top-level output at once, so it is drawn from the criteria that are not hidden, and from no others. */
export function gradescopeReport(result: Result): string {
  const automatic = result.criteria.filter(({ awaits }) => awaits !== 'marker');
  const criteria = automatic.filter(({ hidden }) => !hidden);
  const [earned, maxScore] = (['points', 'maxPoints'] as const).map((key) =>
    total(criteria.map((each) => each[key])),
  );
  const gate = result.gate && { ...result.gate, scoreWithoutGate: earned };
  const seen = { ...result, criteria, gate, maxScore, score: gate ? 0 : earned };
  const [next] = tasksByCost(seen).costly;
  const later = total([result.maxScore, -maxScore]);
  const manual = total(
    result.criteria.filter(({ awaits }) => awaits === 'marker').map(({ maxPoints }) => maxPoints),
  );
  const hidden = total([later, -manual]);
  const output = [
    next
      ? `Fix this next: ${next.criterion.title}.`
      : later > 0
        ? 'There is nothing to fix in what you can see so far.'
        : headingWithoutTasks(seen),
    hidden > 0 ? `${hidden} of the ${result.maxScore} points are shown when the grades are published.` : [],
    manual > 0
      ? `${manual} of the ${result.maxScore} points are marked by a person. Gradescope adds that mark to the automatic score, as it is given.`
      : [],
    noticesOf(seen, manual > 0 ? 'automatic score' : undefined),
    `Graded: ${result.files.map(({ path }) => path).join(', ')}`,
  ];
  const tests = automatic.map((criterion, index) => ({
    name: `${criterion.title} (${criterion.id})`,
    number: String(index + 1),
    score: criterion.points,
    max_score: criterion.maxPoints,
    status: isLost(criterion) ? 'failed' : 'passed',
    output: criterionText(criterion).trimEnd(),
    visibility: criterion.hidden && 'after_published',
  }));
  return json({ score: result.score, output: printable(output.flat().join('\n')), ...AS_TEXT, tests });
}

/** Gradescope needs a score even for the wrong files, and the student needs to hear why, to hand in again. */
export function gradescopeRefusal(message: string): string {
  return json({ score: 0, output: printable(`Nothing could be graded. ${message}`), ...AS_TEXT, tests: [] });
}
