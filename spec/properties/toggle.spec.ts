import { expect } from 'chai';
import fc from 'fast-check';
import type { Criterion } from '../assignment/assignment';
import type { Explain } from '../diagnose/finding';
import { blank, sizeOf, toggled } from '../life/board';
import { trying } from '../life/generators';
import { calls } from '../observe/calls';
import { deadBoards } from '../observe/edits';
import { criterion } from '../suite/criterion';

export function checkToggle(toggle: Criterion, explain: Explain): void {
  criterion(toggle, (submission) => {
    it('flips that one cell of a board, on and off again', () => {
      fc.assert(
        fc.property(submission.inputs.cellsToEdit(), ({ start, cells }) => {
          for (const board of deadBoards(submission, sizeOf(start))) {
            let expected = blank(sizeOf(start));
            for (const at of [...cells, ...cells]) {
              board.call(calls.toggle(at.row, at.col));
              expected = toggled(expected, at);
              expect(board.read()).to.deep.equal(expected);
            }
          }
        }),
        trying(submission.inputs.fixedCellsToEdit, 3),
      );
    });
  }).explainedBy(explain);
}
