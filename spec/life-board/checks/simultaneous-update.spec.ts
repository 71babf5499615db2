import { expect } from 'chai';
import fc from 'fast-check';
import {
  boards,
  BOARDS_TO_RUN,
  BUSY_BOARDS,
  copyOf,
  game,
  nextGeneration,
  oneBoardOfEachSize,
  sizeOf,
  stateOf,
  tryingFirst,
} from 'lifegrade/life';
import { LifeBoard } from '../src/LifeBoard';

// The model changes all cells at once. A board that changes them one at a time lets later cells count
// neighbours that have changed already, and soon differs from it.
it('decides every cell from the previous generation alone', () => {
  fc.assert(
    fc.property(boards(), (start) => {
      const board = new LifeBoard(copyOf(start));
      board.nextGeneration();
      expect(stateOf(board, sizeOf(start))).to.deep.equal(nextGeneration(start, game));
    }),
    tryingFirst([...oneBoardOfEachSize(), ...BUSY_BOARDS]),
  );
});

it('carries nothing over from one generation to the next', () => {
  fc.assert(
    fc.property(boards(), (start) => {
      const board = new LifeBoard(copyOf(start));
      for (let expected = start, generation = 1; generation <= 4; generation++) {
        board.nextGeneration();
        expected = nextGeneration(expected, game);
        expect(stateOf(board, sizeOf(start))).to.deep.equal(expected);
      }
    }),
    tryingFirst([...BUSY_BOARDS.slice(0, 3), ...BOARDS_TO_RUN], 0),
  );
});
