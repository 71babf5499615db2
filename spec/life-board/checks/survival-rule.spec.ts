import { expect } from 'chai';
import fc from 'fast-check';
import {
  boardsWithEveryNeighbourhood,
  boardsWithInnerCells,
  BUSY_BOARDS,
  copyOf,
  game,
  innerCellsThatWere,
  nextGeneration,
  sizeOf,
  stateOf,
  tryingFirst,
} from 'lifegrade/life';
import { LifeBoard } from '../src/LifeBoard';

it('a live cell does the right thing in all 256 neighbourhoods', () => {
  fc.assert(
    fc.property(boardsWithInnerCells(), (start) => {
      const board = new LifeBoard(copyOf(start));
      board.nextGeneration();
      const shown = innerCellsThatWere('alive', start, stateOf(board, sizeOf(start)));
      expect(shown).to.deep.equal(innerCellsThatWere('alive', start, nextGeneration(start, game)));
    }),
    tryingFirst([...BUSY_BOARDS.slice(0, 2), ...boardsWithEveryNeighbourhood()], 0),
  );
});
