import { explainCrash } from '../diagnose/crashes';
import { findingOf, sentences } from '../diagnose/evidence';
import { IN_PLACE } from '../diagnose/explain-order';
import type { Explain } from '../diagnose/finding';
import { orAssignment } from '../diagnose/wrong-step';
import type { Board } from '../life/board';
import { ACT, cellAmong, PLAN, whereForeignCellsDiffer } from './lone-cell';

/** A picture of one cell says nothing, so only the calls are shown. */
export const explainLoneCell: Explain = (submission, { trial, message }) => ({
  ...findingOf(submission, trial, { message }),
  boards: undefined,
});

export const explainForeignCells: Explain = (submission) => {
  const made = [...cellAmong(submission, whereForeignCellsDiffer(submission) as Board, 'foreign'), PLAN, ACT];
  const crash = submission.crashIn(made, { rows: 1, cols: 1 });
  return {
    message: sentences(
      'A LifeCell works only when its neighbours are LifeCells too.',
      crash && explainCrash(crash).message,
    ),
    hint: 'A neighbour may be any Cell. Ask it through the methods in Cell.ts, and do not cast it or read its fields.',
    places: crash?.place && [crash.place],
  };
};

export const explainImpurePlan: Explain = (submission, { trial }) => {
  const message =
    'plan() changes whether a cell is alive. It should only decide, and leave the change to act().';
  const hint = 'Keep the decision in a second field until act() is called.';
  return orAssignment(submission, {
    ...findingOf(submission, trial, { ...IN_PLACE, message, hint }),
    boards: undefined,
  });
};

export const explainSecondPlan: Explain = (submission, { trial }) => {
  const message = 'Calling plan() twice gives another result than calling it once.';
  const hint =
    'Each plan() should start afresh. Is there a count or a flag that carries over from the last one?';
  const finding = findingOf(submission, trial, { message, hint });
  return trial?.scenario.start ? finding : { ...finding, boards: undefined };
};
