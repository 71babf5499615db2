import { expect } from 'chai';
import fc from 'fast-check';
import { trying } from '../life/generators';
import { criterion } from '../suite/criterion';
import { noPosition } from './criteria';
import { canSeeInsideCells, explainPosition, whatTellsCellsApart } from './position';

export function checkNoPosition(): void {
  criterion(noPosition, (submission) => {
    // Fields, closures and module-level maps all count. The order of the neighbours and the gaps between them do not.
    it('on a dead board, cells with as many neighbours are alike in all but those neighbours', () => {
      fc.assert(
        fc.property(submission.inputs.sizes(6), (size) => {
          expect(whatTellsCellsApart(submission, size)).to.deep.equal([]);
        }),
        // 3 by 4 is the smallest board with two cells of each kind: corner, edge and inner.
        trying(
          [
            { rows: 3, cols: 4 },
            { rows: 6, cols: 6 },
          ],
          2,
        ),
      );
    });
  }).explainedBy(explainPosition);

  criterion(noPosition, (submission) => {
    it('has cells that can be looked into', () => {
      expect(canSeeInsideCells(submission), 'What a Cell keeps could not be looked at.').to.equal(true);
    });
  }).forReview();
}
