import { isLost, type Result } from '../score/result';
import { gateNotice, tasksIn } from './feedback';
import { json } from './json';
import { printable } from './printable';
import { criterionText } from './text';

/** Gradescope takes output for HTML unless it is told otherwise. */
const AS_TEXT = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };

export function gradescopeReport(result: Result): string {
  const [next] = tasksIn(result);
  const output = [
    next ? `Mend this next: ${next.criterion.title}.` : 'Everything passes. Well done!',
    gateNotice(result) ?? [],
    `Graded: ${result.files.map(({ path }) => path).join(', ')}`,
    result.notes.map(({ message }) => message),
  ];
  const tests = result.criteria.map((criterion, index) => ({
    name: `${criterion.title} (${criterion.id})`,
    number: String(index + 1),
    score: criterion.points,
    max_score: criterion.maxPoints,
    status: isLost(criterion) ? 'failed' : 'passed',
    output: criterionText(criterion).trimEnd(),
  }));
  return json({ score: result.score, output: printable(output.flat().join('\n')), ...AS_TEXT, tests });
}

/** Gradescope needs a score even for the wrong files, and the student needs to hear why, to hand in again. */
export function gradescopeRefusal(message: string): string {
  return json({ score: 0, output: printable(`Nothing could be graded. ${message}`), ...AS_TEXT, tests: [] });
}
