import type { Exam } from '../exam';
import type { Board } from '../life/board';
import { fixedBoards } from '../life/generators';
import { answerTo, callsOf, type Trial } from '../scenario';
import type { Call } from '../subject';
import { fail, type Explanation } from '../verdict';
import { scenarioOf, wrongCells } from './calls';

export const [SAMPLE] = fixedBoards({ rows: 3, cols: 3 }, 1);

export function explainArgument(trial: Trial, call: string): Explanation {
  const calls = callsOf(trial.scenario);
  if (calls.at(-1)?.[0] === 'readGiven') return keepsArgument(call, 'changes the array that it is given.');
  if (calls.at(-2)?.[0] !== 'flipGiven') return wrongCells(trial, call);
  return tiesBoard(call);
}

export function tiesBoard(call: string): Explanation {
  return keepsArgument(
    call,
    'ties the board to the array that it is given: changing the array changes the board.',
  );
}

function keepsArgument(call: string, what: string): Explanation {
  return {
    diagnosis: 'keeps-argument',
    message: `${call} ${what}`,
    hint: 'The array belongs to the caller, who may use it again. Copy its values into your cells, and then let it go.',
  };
}

/** Checks that the board does not hold on to the array given in the last of some calls. */
export function expectToLetGo(exam: Exam, pattern: Board, calls: readonly Call[], name: string): void {
  const scenario = scenarioOf(pattern, calls);
  if (answerTo<boolean>(exam, scenario, ['keepsGiven'])) {
    fail({ ...keepsArgument(name, 'keeps hold of the array that it is given, or of its rows.'), scenario });
  }
}
