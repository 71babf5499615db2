import { expect } from 'chai';
import fc from 'fast-check';
import type { Criterion } from '../assignment/assignment';
import { cellsThatGoWrongLater, explainCarryOver, onlyBorderGoesWrongLater } from '../diagnose/carry-over';
import { hasFit, whatTheStepLacks } from '../diagnose/centre-fit';
import {
  explainThinBoard,
  explainUnwiredCells,
  explainWrongNeighbours,
} from '../diagnose/explain-neighbours';
import { fittedGame, nextGenerationIn } from '../diagnose/fitted-game';
import { blank, inverse, sizeOf, type Board } from '../life/board';
import { BOARDS_TO_RUN } from '../life/fixed-boards';
import { neighbourMap } from '../life/game';
import { RANDOM_STEPS, thinBoards, trying } from '../life/generators';
import { canBeBuilt, fatalWiringCrash } from '../observe/patterns';
import { boardsBeforeWrongSample } from '../observe/samples';
import { criterion } from '../suite/criterion';

/** Where no step can be modelled, these tests have nothing to see. Each assignment then looks at the links themselves. */
export function checkEdgeNeighbours(edgeNeighbours: Criterion): void {
  criterion(edgeNeighbours, (submission) => {
    it('gives the cells neighbours, and reaches for none beyond the edge', () => {
      expect(fatalWiringCrash(submission)).to.equal(undefined);
      if (submission.adapter.workingCalls()) expect(whatTheStepLacks(submission)).not.to.equal('wired cells');
    });
  }).explainedBy(explainUnwiredCells);

  criterion(edgeNeighbours, (submission) => {
    function countsTheCellsAroundIt(start: Board): void {
      if (!hasFit(submission) || !canBeBuilt(submission, sizeOf(start))) return;
      // The student's own rule and order are assumed, so that a mistake in those is not charged here too.
      const neighbours = neighbourMap(sizeOf(start), submission.game.edges);
      const game = { ...fittedGame(submission, start), neighbours };
      expect(submission.step(start)).to.deep.equal(nextGenerationIn(game, start));
    }

    it('counts 8 neighbours inside and, unless the board wraps around, 5 on an edge and 3 in a corner', () => {
      const fixed = [
        ...submission.inputs.boardsToStep,
        ...(hasFit(submission) ? boardsBeforeWrongSample(submission) : []),
      ];
      fc.assert(fc.property(submission.inputs.boards(), countsTheCellsAroundIt), trying(fixed, RANDOM_STEPS));
    });

    it('counts 2, 1 or none on a board one cell wide', () => {
      if (submission.game.edges === 'wrap') return;
      fc.assert(fc.property(thinBoards(), countsTheCellsAroundIt), trying(submission.inputs.thinBoards, 5));
    });
  }).explainedBy(explainWrongNeighbours);

  criterion(edgeNeighbours, (submission) => {
    it('has no cell beyond the edge that can come alive', () => {
      if (!hasFit(submission) || !onlyBorderGoesWrongLater(submission)) return;
      fc.assert(
        fc.property(submission.inputs.boards(5), (start) => {
          expect(cellsThatGoWrongLater(submission, start)).to.deep.equal([]);
        }),
        trying(BOARDS_TO_RUN, 0),
      );
    });
  }).explainedBy(explainCarryOver);

  criterion(edgeNeighbours, (submission) => {
    it('keeps a pattern on a board one cell wide, however it is put there', () => {
      for (const way of submission.adapter.allWorkingCalls().slice(0, 3)) {
        for (const start of submission.inputs.thinSizes.map((size) => inverse(blank(size)))) {
          if (canBeBuilt(submission, sizeOf(start), way)) {
            expect(submission.boardShowing(start, way).read()).to.deep.equal(start);
          }
        }
      }
    });
  }).explainedBy(explainThinBoard);
}
