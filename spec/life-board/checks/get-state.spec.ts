import { expect } from 'chai';
import fc from 'fast-check';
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

it('getState overwrites every entry of the array that it is given', () => {
  fc.assert(
    fc.property(boards(), (state) => {
      const board = new LifeBoard(copyOf(state));
      const shown = inverse(state);
      board.getState(shown);
      expect(shown).to.deep.equal(state);
    }),
    tryingFirst(oneBoardOfEachSize()),
  );
});

it('getState leaves the board as it was, whatever is then done with the array', () => {
  const [state] = BUSY_BOARDS;
  const board = new LifeBoard(copyOf(state));
  const shown = copyOf(state);
  board.getState(shown);
  expect(shown).to.deep.equal(state);
  shown[1][2] = !shown[1][2];
  expect(stateOf(board, sizeOf(state))).to.deep.equal(state);
});
