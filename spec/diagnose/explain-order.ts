import { cellsOf, sizeOf, type Board } from '../life/board';
import { BUSY_BOARDS } from '../life/fixed-boards';
import { simplest } from '../life/shrinking';
import { canBeBuilt } from '../observe/patterns';
import type { Trial } from '../observe/scenario';
import { steppingScenario, stepsRightly } from '../observe/steps';
import type { Submission } from '../observe/submission';
import { centreFit } from './centre-fit';
import { findingOf } from './evidence';
import type { Explain, Explanation } from './finding';
import { explainFates } from './rule-mistakes';
import { explainStatic } from './sharing';
import { cellsChangedBy, orAssignment, wrongStep } from './wrong-step';

export const IN_PLACE: Explanation = {
  diagnosis: 'updates-in-place',
  message: 'Your cells change one at a time, so later cells count neighbours that have already changed.',
  hint: 'No cell may take its next state until every cell has decided on one.',
};

export const explainInPlace: Explain = (submission, { input }) =>
  wrongStep(
    submission,
    input as Board,
    cellsChangedBy(submission, () => ({ order: 'at-once' })),
    IN_PLACE,
  );

/** The smallest board on which a step goes wrong in any way. */
export function smallestWrongStep(submission: Submission): Trial | undefined {
  const isWrong = (start: Board): boolean =>
    canBeBuilt(submission, sizeOf(start)) && !stepsRightly(submission, start);
  const start = simplest(
    [...submission.inputs.oneOfEachSize, ...submission.inputs.boardsToStep],
    submission.inputs.simplerBoards,
    isWrong,
  );
  return start && submission.attempt(steppingScenario(submission, start));
}

/** For a step that no rule, neighbours and order can explain. */
export const explainUnfittedStep: Explain = (submission, failure) => {
  if (failure.trial) return findingOf(submission, failure.trial, { message: '' });
  const trial = smallestWrongStep(submission);
  return orAssignment(submission, findingOf(submission, trial, explanationOf(submission, trial)));
};

function explanationOf(submission: Submission, trial: Trial | undefined): Explanation {
  const fit = centreFit(submission);
  if (fit.kind === 'crashes') return { message: 'The step goes wrong.' };
  const shared = explainStatic(submission, submission.boardCalls().setUp(BUSY_BOARDS[0]));
  if (shared) return shared;
  if (fit.kind !== 'ignores-neighbours') {
    return {
      message: "A cell's next state depends on more than the eight cells around it.",
      hint: 'One step should move every cell on by exactly one generation.',
    };
  }
  // The fates are those of the centre cell, and may not be true of every cell in the picture.
  const [before, after] = [trial?.scenario.start, trial?.mismatch?.actual].map((board) =>
    cellsOf(board ?? []),
  );
  const isTrueOfPicture = before.every(
    (alive, cell) => after[cell] === (alive ? fit.fates.live : fit.fates.dead),
  );
  const explanation = explainFates(fit.fates);
  return isTrueOfPicture
    ? explanation
    : {
        ...explanation,
        message: 'What becomes of a cell in the middle of a board does not depend on its neighbours.',
      };
}
