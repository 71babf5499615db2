import { expect } from 'chai';
import fc from 'fast-check';
import { holdsOnTo } from 'lifegrade/inspect';
import {
  boards,
  BUSY_BOARDS,
  copyOf,
  inverse,
  oneBoardOfEachSize,
  sizeOf,
  stateOf,
  tryingFirst,
} from 'lifegrade/life';
import { LifeBoard } from '../src/LifeBoard';

it('setState sets every cell, the dead ones too', () => {
  fc.assert(
    fc.property(boards(), (state) => {
      const size = sizeOf(state);
      const board = new LifeBoard(size.cols, size.rows);
      for (const each of [state, inverse(state)]) {
        board.setState(copyOf(each));
        expect(stateOf(board, size)).to.deep.equal(each);
      }
    }),
    tryingFirst(oneBoardOfEachSize(), 2),
  );
});

it('setState does not change its argument', () => {
  const given = copyOf(BUSY_BOARDS[0]);
  new LifeBoard(5, 5).setState(given);
  expect(given).to.deep.equal(BUSY_BOARDS[0]);
});

it('setState keeps no hold of its argument', () => {
  const [state] = BUSY_BOARDS;
  const given = copyOf(state);
  const board = new LifeBoard(5, 5);
  board.setState(given);
  given[1][2] = !given[1][2];
  expect(stateOf(board, sizeOf(state))).to.deep.equal(state);
  expect(holdsOnTo(board, [given, ...given]), 'it keeps the array').to.equal(false);
});
