import { expect } from 'chai';
import fc from 'fast-check';
import { requireFit } from '../diagnose/centre-fit';
import { sizeOf } from '../life/board';
import { fixedBoards } from '../life/fixed-boards';
import { nextGeneration } from '../life/game';
import { trying } from '../life/generators';
import { stepsRightly } from '../observe/steps';
import { criterion } from '../suite/criterion';
import { edgeNeighbours } from './criteria';
import { explainOtherWiring, isWiredOtherwise, otherConstructor } from './other-constructor';

/** The shared tests use the boards of one constructor. */
export function checkOtherConstructor(): void {
  criterion(edgeNeighbours, (submission) => {
    it('both constructors wire their cells alike', () => {
      requireFit(submission);
      const other = otherConstructor(submission);
      if (!other) return;
      fc.assert(
        fc.property(submission.inputs.boards(6), (start) => {
          if (stepsRightly(submission, start, other) || !isWiredOtherwise(submission, other, sizeOf(start))) {
            return;
          }
          expect(submission.boardShowing(start, other).step().read()).to.deep.equal(
            nextGeneration(start, submission.game),
          );
        }),
        trying(
          submission.inputs.smallSizes.flatMap((size) => fixedBoards(size, 2)),
          3,
        ),
      );
    });
  }).explainedBy(explainOtherWiring);
}
