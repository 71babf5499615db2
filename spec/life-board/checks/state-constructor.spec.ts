import { expect } from 'chai';
import fc from 'fast-check';
import { holdsOnTo } from 'lifegrade/inspect';
import {
  boards,
  BUSY_BOARDS,
  copyOf,
  oneBoardOfEachSize,
  sizeOf,
  stateOf,
  tryingFirst,
} from 'lifegrade/life';
import { LifeBoard } from '../src/LifeBoard';

it('new LifeBoard(state) copies the size and the cells', () => {
  fc.assert(
    fc.property(boards(), (state) => {
      const board = new LifeBoard(copyOf(state));
      expect(stateOf(board, sizeOf(state))).to.deep.equal(state);
    }),
    tryingFirst(oneBoardOfEachSize()),
  );
});

it('new LifeBoard(state) does not change its argument', () => {
  const given = copyOf(BUSY_BOARDS[0]);
  new LifeBoard(given);
  expect(given).to.deep.equal(BUSY_BOARDS[0]);
});

it('new LifeBoard(state) keeps no hold of its argument', () => {
  const [state] = BUSY_BOARDS;
  const given = copyOf(state);
  const board = new LifeBoard(given);
  given[1][2] = !given[1][2];
  expect(stateOf(board, sizeOf(state))).to.deep.equal(state);
  expect(holdsOnTo(board, [given, ...given]), 'it keeps the array').to.equal(false);
});
