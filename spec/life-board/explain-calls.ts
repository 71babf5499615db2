// Explains the failures of the constructors, setState, getState and toggleState.
import { SWAPPED_AXES } from '../diagnose/crashes';
import { NO_PATTERN, wrongCall, wrongCells, type TryCall } from '../diagnose/explain-call';
import { explainToggle } from '../diagnose/explain-toggle';
import type { Explain, Explanation, Failure, Finding } from '../diagnose/finding';
import { area, blank, differences, inverse, sameBoard, sizeOf, type Board, type Size } from '../life/board';
import { fixedBoards } from '../life/fixed-boards';
import type { Call } from '../observe/calls';
import { readBoard } from '../observe/sandboxed/reading';
import { callsOf, linesOf, type Trial } from '../observe/scenario';
import type { Submission } from '../observe/submission';
import { sizeName } from '../words';
import { byGetState, bySize, byState, calls } from './calls';
import { givesShape, shapeAfter } from './constructors';
import { workingCalls } from './working-calls';

const [SAMPLE] = fixedBoards({ rows: 3, cols: 3 }, 1);

export const explainWrongShape: Explain = (submission, { input }) => {
  const size = input as Size;
  const shape = shapeAfter(submission, [bySize(size)], size);
  const should = `new LifeBoard(${size.cols}, ${size.rows}) should have ${sizeName(size)}`;
  const hint = 'Check where the loops that make the cells begin and end, and that each new cell is stored.';
  const explanation: Explanation = !shape
    ? { message: `${should}, and yours ends without any cells.`, hint }
    : givesShape(submission, calls.create(size.rows, size.cols), size) && size.rows !== size.cols
      ? {
          ...SWAPPED_AXES,
          message: `${should}, and yours has them the other way round.`,
          hint: 'The width, w, comes first, and is the number of columns.',
        }
      : {
          message: `${should}, and your array of cells is ${shape.length} by ${[...new Set(shape)].join(' or ')}.`,
          hint,
        };
  const scenario = {
    size,
    lines: [{ call: bySize(size) }, { call: byGetState(size), expected: blank(size) }],
  };
  const cause = workingCalls(submission) ? undefined : NO_PATTERN;
  return {
    ...explanation,
    cause,
    scenario: submission.goesWrong(scenario) ? scenario : undefined,
    board: blank(size),
  };
};

/** Tries some calls with any pattern, and expects that pattern on the board after them. */
function puttingBy(
  submission: Submission,
  setUp: (pattern: Board) => Call[] | undefined,
  shows = (pattern: Board) => pattern,
): TryCall {
  return (pattern) => {
    const [size, made] = [sizeOf(pattern), setUp(pattern)];
    const read = (workingCalls(submission)?.read ?? byGetState)(size);
    return made && { size, lines: [...linesOf(made), { call: read, expected: shows(pattern) }] };
  };
}

export const explainSizeConstructor: Explain = (submission, failure) => {
  const trial = failure.trial as Trial;
  const making = puttingBy(
    submission,
    (pattern) => [bySize(sizeOf(pattern))],
    (pattern) => blank(sizeOf(pattern)),
  );
  return wrongCall(submission, trial, wrongCells(trial, 'new LifeBoard(w, h)'), making);
};

export const explainStateConstructor: Explain = (submission, failure) =>
  withMethodsUsed(
    submission,
    'createFrom',
    explainArgument(submission, failure, 'new LifeBoard(state)', puttingBy(submission, byState)),
  );

export const explainSetState: Explain = (submission, failure) => {
  const setting = puttingBy(submission, (pattern) =>
    submission.adapter.deadBoards(sizeOf(pattern))[0]?.concat([calls.setState(pattern)]),
  );
  return withMethodsUsed(submission, 'setState', explainArgument(submission, failure, 'setState', setting));
};

export const explainToggleState: Explain = (submission, failure) =>
  withMethodsUsed(submission, 'toggle', explainToggle('toggleState')(submission, failure));

/** Notes which other public methods the failing call goes through, since the mistake may be in one of those. */
function withMethodsUsed(submission: Submission, operation: string, finding: Finding): Finding {
  const made = finding.scenario ? callsOf(finding.scenario) : [];
  const own = made.findLastIndex(([name]) => name === operation);
  if (!finding.scenario || own < 0 || finding.diagnosis === 'shared-cells') return finding;
  return {
    ...finding,
    methodsUsed: submission.answer(made.slice(0, own), calls.methodsUsedBy(made[own]), finding.scenario.size),
  };
}

function explainArgument(
  submission: Submission,
  { trial }: Failure,
  name: string,
  tryCall: TryCall,
): Finding {
  if (!trial) {
    const lines = tryCall(SAMPLE)?.lines.slice(0, -1);
    return {
      ...keepsArgument(name, 'keeps hold of the array that it is given, or of its rows.'),
      scenario: lines && { size: sizeOf(SAMPLE), lines },
    };
  }
  const [last, beforeLast] = callsOf(trial.scenario)
    .map(([operation]) => operation)
    .reverse();
  if (last === 'readGiven') {
    return wrongCall(submission, trial, keepsArgument(name, 'changes the array that it is given.'));
  }
  if (beforeLast === 'flipGiven') return wrongCall(submission, trial, tiesBoard(name));
  return wrongCall(submission, trial, wrongCells(trial, name), tryCall);
}

function tiesBoard(name: string): Explanation {
  return keepsArgument(
    name,
    'ties the board to the array that it is given: changing the array changes the board.',
  );
}

function keepsArgument(name: string, what: string): Explanation {
  return {
    diagnosis: 'keeps-argument',
    message: `${name} ${what}`,
    hint: 'The array belongs to the caller, who may use it again. Copy its values into your cells, and then let it go.',
  };
}

export const explainGetState: Explain = (submission, { trial, message }) => {
  if (!trial) return { message };
  const working = workingCalls(submission);
  const reading: TryCall = (state) =>
    working && {
      size: sizeOf(state),
      lines: [
        ...linesOf(working.setUp(state)),
        { call: calls.getStateOver(inverse(state)), expected: state },
      ],
    };
  return wrongCall(submission, trial, whatGetStateDoes(submission, trial), working && reading);
};

function whatGetStateDoes(submission: Submission, { scenario, mismatch }: Trial): Explanation {
  const made = callsOf(scenario).map(([operation]) => operation);
  if (!mismatch) return { message: '' };
  if (differences(mismatch.expected, mismatch.actual).length === 0) {
    return { message: 'getState changes the size of the array that it is given.' };
  }
  if (made.includes('flipGiven')) return tiesBoard('getState');
  if (made.filter((operation) => operation === 'getStateOver').length > 1) {
    return {
      message: 'Calling getState a second time gives another answer. It should leave the board as it was.',
    };
  }
  const size = sizeOf(SAMPLE);
  const setUp = workingCalls(submission)?.setUp(SAMPLE) ?? [bySize(size)];
  const leavesAlone = (old: Board): boolean =>
    sameBoard(readBoard(submission.answer(setUp, calls.getStateOver(old), size) ?? []), old);
  if (![SAMPLE, inverse(SAMPLE)].every(leavesAlone)) {
    const keepsOldValues = sameBoard(mismatch.actual, inverse(blank(scenario.size)));
    return {
      message: 'getState does not write the right value into every entry.',
      hint: keepsOldValues ? 'The array may hold old values, so every entry must be written.' : undefined,
    };
  }
  const returned = submission.answer(setUp, calls.getReturnedState(size.rows, size.cols), size) ?? [];
  const asked =
    submission.answer([calls.record(), ...setUp], calls.cellsAskedByGetState(size.rows, size.cols), size) ??
    0;
  if (returned.length === 0 && asked < area(size)) {
    return { message: 'getState leaves the array that it is given as it was.' };
  }
  return {
    diagnosis: 'returns-new-array',
    message: `getState ${returned.length > 0 ? 'returns a new array' : 'reads the cells'}, but leaves the array that it is given as it was.`,
    hint: 'The caller looks only at their own array. Assigning to the parameter changes nothing for them; write into its entries.',
  };
}
