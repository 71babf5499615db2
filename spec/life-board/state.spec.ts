import { expect } from 'chai';
import fc from 'fast-check';
import { blank, inverse, sizeOf, type Board } from '../life/board';
import { trying } from '../life/generators';
import type { CallLog } from '../observe/call-log';
import { deadBoards } from '../observe/edits';
import { holdsPatterns, requireConstructorToFinish } from '../observe/patterns';
import { criterion } from '../suite/criterion';
import { calls } from './calls';
import { getState, setState } from './criteria';
import { explainGetState, explainSetState } from './explain-calls';

export function checkSetState(): void {
  criterion(setState, (submission) => {
    function onDeadBoards(fixed: readonly Board[], test: (board: CallLog, state: Board) => void): void {
      const property = fc.property(submission.inputs.boards(6), (state) =>
        deadBoards(submission, sizeOf(state)).forEach((board) => test(board, state)),
      );
      fc.assert(property, trying(fixed, 2));
    }

    it('sets every cell, the dead ones too', () => {
      onDeadBoards(submission.inputs.oneOfEachSize, (board, state) => {
        for (const each of [state, inverse(state), state]) {
          expect(board.call(calls.setState(each)).read()).to.deep.equal(each);
        }
      });
    });

    it('neither changes its argument, nor keeps hold of it', () => {
      onDeadBoards(submission.inputs.aFewBoards, (board, state) => {
        expect(board.call(calls.setState(state)).read(calls.readGiven())).to.deep.equal(state);
        expect(board.call(calls.flipGiven()).read()).to.deep.equal(state);
        expect(board.call(calls.setState(state)).ask(calls.keepsGiven())).to.equal(false);
      });
    });
  }).explainedBy(explainSetState);
}

export function checkGetState(): void {
  criterion(getState, (submission) => {
    /** With no way to put a pattern on the board, a dead board is all that there is to read. */
    function onBoards(fixed: readonly Board[], test: (board: CallLog, state: Board) => void): void {
      requireConstructorToFinish(submission);
      const working = submission.adapter.workingCalls();
      const property = fc.property(submission.inputs.boards(6), (state) => {
        const size = sizeOf(state);
        if (!working) test(deadBoards(submission, size)[0], blank(size));
        else if (holdsPatterns(submission, working, size)) test(submission.boardShowing(state), state);
      });
      fc.assert(property, trying(fixed, 2));
    }

    it('overwrites every entry of its array, and leaves the board as it was', () => {
      onBoards(submission.inputs.oneOfEachSize, (board, state) => {
        for (const old of [inverse(state), state]) {
          expect(board.read(calls.getStateOver(old))).to.deep.equal(state);
        }
        expect(board.call(calls.flipGiven()).read()).to.deep.equal(state);
      });
    });

    it('writes nothing but true and false', () => {
      onBoards(submission.inputs.aFewBoards, (board, state) => {
        board.call(calls.getStateOver(state));
        expect(
          board.ask(calls.givenIsBoolean()),
          'getState writes values other than true and false.',
        ).to.equal(true);
      });
    });
  }).explainedBy(explainGetState);
}
