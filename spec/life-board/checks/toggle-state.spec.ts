import { expect } from 'chai';
import fc from 'fast-check';
import { blank, cellsToEdit, sizes, stateOf, toggled, tryingFirst, usualSizes } from 'lifegrade/life';
import { LifeBoard } from '../src/LifeBoard';

it('toggleState(r, c) flips that one cell, on and off again', () => {
  fc.assert(
    fc.property(sizes(), (size) => {
      const board = new LifeBoard(size.cols, size.rows);
      let expected = blank(size.rows, size.cols);
      for (const at of [...cellsToEdit(size), ...cellsToEdit(size)]) {
        board.toggleState(at.row, at.col);
        expected = toggled(expected, at);
        expect(stateOf(board, size)).to.deep.equal(expected);
      }
    }),
    tryingFirst(usualSizes(), 0),
  );
});
