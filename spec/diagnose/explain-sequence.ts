import { sizeOf } from '../life/board';
import type { CallSequence } from '../life/call-sequences';
import { nextGeneration } from '../life/game';
import { callsOf, wentWrong, type Scenario, type Trial } from '../observe/scenario';
import { scenarioOf } from '../observe/sequences';
import { referencesOn } from '../observe/steps';
import type { Submission } from '../observe/submission';
import { STALE, usesOldNextState } from './carry-over';
import { findingOf } from './evidence';
import type { Explain, Explanation } from './finding';
import { SHARED_BOARDS } from './sharing';

export const explainSequence: Explain = (submission, failure) => {
  const [sequence, trial] = [failure.input as CallSequence, failure.trial as Trial];
  // The check assumed the student's own step. The student is shown the assignment's.
  const right = scenarioOf(submission, sequence, (board) =>
    nextGeneration(board, submission.game),
  ) as Scenario;
  const shown = submission.attempt(right);
  const finding = findingOf(submission, wentWrong(shown) ? shown : trial, explanationOf(submission, trial));
  return { ...finding, board: sequence.boards[sequence.moves[0].slot].start };
};

function explanationOf(submission: Submission, trial: Trial): Explanation {
  const made = callsOf(trial.scenario);
  // The sequence has been shrunk, so a second board is in it only if the fault needs one.
  if (made.some(([operation]) => operation === 'use')) return SHARED_BOARDS;
  const message = 'Each call works on a fresh board, but these together do not.';
  const lastStep = made.findLastIndex(([operation]) => operation === 'step');
  if (!trial.mismatch || lastStep < 0 || lastStep < made.length - 2) return { message };

  const size = sizeOf(trial.mismatch.expected);
  const wired = submission.adapter.references(size, made.slice(0, lastStep))?.neighbours;
  if (JSON.stringify(wired) !== JSON.stringify(referencesOn(submission, size))) {
    return {
      message,
      hint: "The calls change the cells' neighbours. Does one make new cells, in place of changing the old?",
    };
  }
  return usesOldNextState(submission, trial)
    ? { ...STALE, message: `After the calls before it, the last step goes wrong. ${STALE.message}` }
    : { message };
}
