import { isThin, sizeOf, type Board } from '../life/board';
import { methodAt } from '../observe/outline';
import type { Trial } from '../observe/scenario';
import type { Crash } from '../observe/subject';
import type { Submission } from '../observe/submission';
import { counted, sizeName } from '../words';
import { explainCrash } from './crashes';
import type { Explain, Explanation, Finding } from './finding';

/** For a check whose assertion says all that there is to say. */
export const explainByAssertion: Explain = (submission, { message, trial }) =>
  findingOf(submission, trial, { message });

/** Adds a trial's evidence to an explanation. A crash explains itself, unless a mistake was named. */
export function findingOf(
  submission: Submission,
  trial: Trial | undefined,
  explanation: Explanation,
): Finding {
  if (!trial) return explanation;
  const { scenario, crash, mismatch } = trial;
  const hasGrid = scenario.size.rows * scenario.size.cols > 1 || scenario.start !== undefined;
  const thin =
    hasGrid && isThin(scenario.size)
      ? `This happens only on a board that is one cell ${scenario.size.rows === 1 ? 'high' : 'wide'}.`
      : '';
  if (!crash) {
    const message = sentences(
      explanation.message,
      mismatch && wrongShape(mismatch.expected, mismatch.actual),
      thin,
    );
    return { ...explanation, message, scenario, boards: { start: scenario.start, ...mismatch } };
  }
  const itself = crash.kind === 'stub' ? explainStub(submission, crash) : explainCrash(crash);
  const words =
    explanation.diagnosis && !itself.diagnosis
      ? {
          ...explanation,
          message: sentences(explanation.message, thin, itself.message),
          hint: sentences(crash.miss && itself.hint, explanation.hint),
        }
      : { ...itself, message: sentences(thin, itself.message) };
  return { ...words, scenario, crash, places: crash.place && [crash.place] };
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** A picture does not show a row that is empty, or a column of dead cells that is lacking. */
function wrongShape(expected: Board, actual: Board): string | undefined {
  const size = sizeOf(expected);
  const should = `The array should have ${sizeName(size)}`;
  if (actual.length !== size.rows) return `${should}, and it has ${counted(actual.length, 'row')}.`;
  const row = actual.findIndex(({ length }) => length !== size.cols);
  return row < 0 ? undefined : `${should}, and its row ${row} has ${counted(actual[row].length, 'column')}.`;
}

function explainStub({ subject }: Submission, crash: Crash): Finding {
  const method = crash.place && methodAt(subject.outline, crash.place);
  const explanation = explainCrash(crash);
  if (!method) return explanation;
  const name =
    method.name === 'constructor'
      ? `The constructor of ${method.owner}`
      : `${method.name}() in ${method.owner}`;
  return method.statementCount <= 1
    ? { ...explanation, isUnwritten: true, message: `${name} is not written yet.` }
    : {
        ...explanation,
        message: `${name} still has the line that throws 'Not implemented'.`,
        hint: 'Once the method is written, delete that line.',
      };
}
