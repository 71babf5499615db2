import { expect } from 'chai';
import fc from 'fast-check';
import { blank, sizeOf, withCell } from '../life/board';
import { trying } from '../life/generators';
import { holdsPatterns, requireConstructorToFinish, wiringCrash } from '../observe/patterns';
import { stepped } from '../observe/steps';
import { criterion } from '../suite/criterion';
import { calls } from './calls';
import { die, edgeNeighbours, gridConstruction, simultaneousUpdate } from './criteria';
import { explainNewGrid, explainRepeatedCells } from './explain-grid';
import { cellsToldWrongly, explainTelling, requireTelling } from './telling';
import { givesGrid, workingCalls } from './working-calls';

/** What only life-grid asks of its grid. */
export function checkGrid(): void {
  criterion(gridConstruction, (submission) => {
    it('a new grid has a dead LifeCell in every place, and cellAt gives the same one each time', () => {
      requireConstructorToFinish(submission);
      fc.assert(
        fc.property(submission.inputs.sizes(), (size) => {
          if (wiringCrash(submission, size)) return;
          const grid = submission.newLog(size).call(calls.create(size.rows, size.cols));
          expect(grid.read(), 'A new grid should have a dead cell in every place.').to.deep.equal(
            blank(size),
          );
          const { lifeCells, same } = grid.ask(calls.cellAtIsSteady(size.rows, size.cols));
          expect(lifeCells, 'cellAt should give a LifeCell, and gives something else.').to.equal(true);
          expect(
            same,
            'cellAt gives a different cell each time that it is asked for the same place.',
          ).to.equal(true);
        }),
        trying([...submission.inputs.smallSizes, ...submission.inputs.largeSizes], 3),
      );
    });
  }).explainedBy(explainNewGrid);

  criterion(gridConstruction, (submission) => {
    it('each place has a cell of its own', () => {
      requireConstructorToFinish(submission);
      fc.assert(
        fc.property(submission.inputs.sizes(), (size) => {
          if (!wiringCrash(submission, size)) expect(givesGrid(submission, size)).to.equal(true);
        }),
        trying([...submission.inputs.smallSizes, { rows: 12, cols: 12 }], 0),
      );
    });
  }).explainedBy(explainRepeatedCells);

  criterion(die, (submission) => {
    it('kills that one cell of a grid', () => {
      const working = workingCalls(submission);
      fc.assert(
        fc.property(submission.inputs.cellsToEdit(), ({ start, cells }) => {
          if (!working || !holdsPatterns(submission, working, sizeOf(start))) return;
          const grid = submission.boardShowing(start);
          let expected = start;
          for (const at of cells) {
            expected = withCell(expected, at, false);
            expect(
              grid.call(calls.die(at.row, at.col)).read(),
              'die() should kill the one cell that it is called on, and change no other.',
            ).to.deep.equal(expected);
          }
        }),
        trying(submission.inputs.fixedCellsToEdit, 3),
      );
    });
  });

  criterion(simultaneousUpdate, (submission) => {
    it("the grid's plan() changes nothing", () => {
      fc.assert(
        fc.property(submission.inputs.boards(), (start) => {
          if (
            !stepped(submission, start) ||
            !holdsPatterns(submission, submission.boardCalls(), sizeOf(start))
          ) {
            return;
          }
          const planned = submission.boardShowing(start).call(calls.plan()).read();
          expect(
            planned,
            "The grid's plan() changes the cells. Nothing should change until act() is called.",
          ).to.deep.equal(start);
        }),
        trying(submission.inputs.oneOfEachSize, 3),
      );
    });
  });

  criterion(edgeNeighbours, (submission) => {
    it('each cell is told of exactly the cells around it, once each', () => {
      requireTelling(submission);
      fc.assert(
        fc.property(submission.inputs.sizes(4), (size) => {
          expect(cellsToldWrongly(submission, size)).to.deep.equal([]);
        }),
        trying([...submission.inputs.smallSizes, ...submission.inputs.thinSizes], 0),
      );
    });
  }).explainedBy(explainTelling);
}
