import { expect } from 'chai';
import fc from 'fast-check';
import type { Criterion } from '../assignment/assignment';
import { cellsThatGoWrongLater, explainCarryOver, onlyBorderGoesWrongLater } from '../diagnose/carry-over';
import { requireFit, whatTheStepLacks } from '../diagnose/centre-fit';
import { explainInPlace, explainUnfittedStep } from '../diagnose/explain-order';
import { fittedGame, nextGenerationIn } from '../diagnose/fitted-game';
import { sizeOf } from '../life/board';
import { BOARDS_TO_RUN } from '../life/fixed-boards';
import { RANDOM_STEPS, trying } from '../life/generators';
import { canBeBuilt } from '../observe/patterns';
import { requireWrittenStep, stepped } from '../observe/steps';
import { criterion } from '../suite/criterion';

export function checkSimultaneousUpdate(simultaneousUpdate: Criterion): void {
  criterion(simultaneousUpdate, (submission) => {
    it('finishes a step in which each cell follows the cells around it', () => {
      requireWrittenStep(submission);
      expect(whatTheStepLacks(submission)).not.to.equal('a step');
    });
  }).explainedBy(explainUnfittedStep);

  criterion(simultaneousUpdate, (submission) => {
    it('decides every cell from the previous generation alone', () => {
      requireFit(submission);
      fc.assert(
        fc.property(submission.inputs.boards(), (start) => {
          // A size that cannot be built, or on which the step crashes, is another criterion's.
          if (!stepped(submission, start) || !canBeBuilt(submission, sizeOf(start))) return;
          // The student's own rule and neighbours are assumed, so that a mistake in those is not charged here too.
          const game = { ...fittedGame(submission, start), order: 'at-once' as const };
          expect(submission.step(start)).to.deep.equal(nextGenerationIn(game, start));
        }),
        trying(submission.inputs.boardsToStep, RANDOM_STEPS),
      );
    });
  }).explainedBy(explainInPlace);

  criterion(simultaneousUpdate, (submission) => {
    it('steps a board that has been running just as it does a new one', () => {
      requireFit(submission);
      if (onlyBorderGoesWrongLater(submission)) return;
      fc.assert(
        fc.property(submission.inputs.boards(5), (start) => {
          expect(cellsThatGoWrongLater(submission, start)).to.deep.equal([]);
        }),
        trying(BOARDS_TO_RUN, 3),
      );
    });
  }).explainedBy(explainCarryOver);
}
