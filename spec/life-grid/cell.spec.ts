import { expect } from 'chai';
import { hasFit } from '../diagnose/centre-fit';
import { loneCellFit } from '../diagnose/lone-cell-fit';
import { BUSY_BOARDS, ONE_OF_EACH_COUNT } from '../life/fixed-boards';
import type { CallLog } from '../observe/call-log';
import { CannotObserve } from '../observe/errors';
import { stepped } from '../observe/steps';
import { criterion } from '../suite/criterion';
import { calls } from './calls';
import { die, gridConstruction, planIsPure, signatures, toggle } from './criteria';
import { explainForeignCells, explainImpurePlan, explainLoneCell, explainSecondPlan } from './explain-cell';
import { ACT, canBeMadeAlive, cellAmong, isAliveWhenNew, PLAN, whereForeignCellsDiffer } from './lone-cell';
import { stateFieldOf } from './working-calls';

const [STATE, ALL_NINE] = [calls.readCells(1), calls.readCells(9)];
const [DEAD, ALIVE] = [[[false]], [[true]]];

/** A LifeCell with no grid. */
export function checkLoneCell(): void {
  criterion(gridConstruction, (submission) => {
    it('a new LifeCell is dead', () => {
      const cell = submission.loneLog().call(calls.createCell());
      expect(cell.read(STATE), 'A new LifeCell should be dead, and yours is alive.').to.deep.equal(DEAD);
      expect(
        cell.ask(calls.answersIsAlive()),
        "A new LifeCell's isAlive() should give false, and yours gives no value at all.",
      ).to.equal(true);
    });
  }).explainedBy(explainLoneCell);

  criterion(toggle, (submission) => {
    it('flips a cell, each time', () => {
      const wasAlive = isAliveWhenNew(submission);
      const cell = submission.loneLog([calls.createCell()], 'a board with cells');
      for (const alive of [!wasAlive, wasAlive, !wasAlive]) {
        cell.call(calls.callCell('toggle'));
        expect(
          cell.read(STATE),
          'toggle() should make a dead cell alive, and a live cell dead.',
        ).to.deep.equal([[alive]]);
      }
    });
  }).explainedBy(explainLoneCell);

  criterion(die, (submission) => {
    function cellThatIs(alive: boolean): CallLog {
      return submission.loneLog(
        [calls.createCell(), calls.setCell(alive, stateFieldOf(submission))],
        'a live cell',
      );
    }

    it('leaves a dead cell dead', () => {
      const cell = cellThatIs(false).call(calls.callCell('die'));
      expect(cell.read(STATE), 'die() should leave a dead cell dead, and yours comes alive.').to.deep.equal(
        DEAD,
      );
    });

    it('kills a live cell', () => {
      if (!canBeMadeAlive(submission)) throw new CannotObserve('a live cell');
      const cell = cellThatIs(true);
      expect(cell.read(STATE)).to.deep.equal(ALIVE);
      for (let time = 0; time < 2; time++) {
        expect(
          cell.call(calls.callCell('die')).read(STATE),
          'After die(), a cell should be dead, and yours is alive.',
        ).to.deep.equal(DEAD);
      }
    });
  }).explainedBy(explainLoneCell);

  criterion(signatures, (submission) => {
    it('a LifeCell works with any Cell as its neighbour', () => {
      expect(whereForeignCellsDiffer(submission)).to.equal(undefined);
    });
  }).explainedBy(explainForeignCells);

  criterion(planIsPure, (submission) => {
    it('plan() changes no isAlive()', () => {
      const { crashed } = loneCellFit(submission) ?? {};
      if (crashed && !hasFit(submission)) throw new CannotObserve('a cell that steps', crashed.crash);
      for (const neighbourhood of crashed ? [] : ONE_OF_EACH_COUNT) {
        const cell = submission.loneLog(cellAmong(submission, neighbourhood));
        const before = cell.read(ALL_NINE);
        expect(cell.call(PLAN).read(ALL_NINE)).to.deep.equal(before);
      }
    });
  }).explainedBy(explainImpurePlan);

  criterion(planIsPure, (submission) => {
    it('planning twice is the same as once', () => {
      if (loneCellFit(submission)?.crashed) return;
      for (const neighbourhood of ONE_OF_EACH_COUNT) {
        const [once, twice] = [[PLAN], [PLAN, PLAN]].map((plans) =>
          submission
            .loneLog(cellAmong(submission, neighbourhood))
            .call(...plans, ACT)
            .read(STATE),
        );
        expect(twice).to.deep.equal(once);
      }
    });

    it('likewise on a grid, for a cell that cannot be given neighbours from outside', () => {
      if (!loneCellFit(submission)?.crashed || !hasFit(submission)) return;
      for (const start of [...submission.inputs.aFewBoards, ...BUSY_BOARDS].filter((each) =>
        stepped(submission, each),
      )) {
        const grid = submission.boardShowing(start).call(calls.plan());
        expect(grid.read()).to.deep.equal(start);
        expect(grid.step().read()).to.deep.equal(stepped(submission, start));
      }
    });
  }).explainedBy(explainSecondPlan);
}
