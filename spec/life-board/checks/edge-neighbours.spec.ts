import { expect } from 'chai';
import fc from 'fast-check';
import {
  blank,
  type Board,
  boards,
  BOARDS_TO_RUN,
  BUSY_BOARDS,
  copyOf,
  game,
  inverse,
  manyBoards,
  manyThinBoards,
  nextGeneration,
  oneBoardOfEachSize,
  sizeOf,
  sizes,
  stateOf,
  thinBoards,
  thinSizes,
  toggled,
  tryingFirst,
} from 'lifegrade/life';
import { LifeBoard } from '../src/LifeBoard';

// The model counts just the cells around a cell. A cell that counts one more or one fewer differs from it
// on about one board in three.
function expectToFollowModel(board: LifeBoard, start: Board, generations = 1): void {
  for (let expected = start, generation = 1; generation <= generations; generation++) {
    board.nextGeneration();
    expected = nextGeneration(expected, game);
    expect(stateOf(board, sizeOf(start))).to.deep.equal(expected);
  }
}

it('counts 8 neighbours inside and, unless the board wraps around, 5 on an edge and 3 in a corner', () => {
  fc.assert(
    fc.property(boards(), (start) => expectToFollowModel(new LifeBoard(copyOf(start)), start)),
    tryingFirst(manyBoards(), 5),
  );
});

it('counts the same neighbours on a board that is made from a size', () => {
  fc.assert(
    fc.property(boards(), (start) => {
      const board = new LifeBoard(start[0].length, start.length);
      board.setState(copyOf(start));
      expectToFollowModel(board, start);
    }),
    tryingFirst([...oneBoardOfEachSize().slice(0, 8), ...BUSY_BOARDS.slice(1, 6)], 0),
  );
});

it('has no cell beyond the edge that can come alive', () => {
  fc.assert(
    fc.property(boards(), (start) => expectToFollowModel(new LifeBoard(copyOf(start)), start, 3)),
    tryingFirst(BOARDS_TO_RUN, 0),
  );
});

describe('on a board one cell wide', () => {
  before(function () {
    if (game.edges === 'wrap') this.skip();
  });

  it('counts 2 neighbours, 1 or none', () => {
    fc.assert(
      fc.property(thinBoards(), (start) => expectToFollowModel(new LifeBoard(copyOf(start)), start)),
      tryingFirst(manyThinBoards(), 0),
    );
  });

  it('reaches every cell to set it and to toggle it', () => {
    fc.assert(
      fc.property(sizes(), (size) => {
        const board = new LifeBoard(size.cols, size.rows);
        const [full, last] = [
          inverse(blank(size.rows, size.cols)),
          { row: size.rows - 1, col: size.cols - 1 },
        ];
        board.setState(copyOf(full));
        board.toggleState(last.row, last.col);
        expect(stateOf(board, size)).to.deep.equal(toggled(full, last));
      }),
      tryingFirst(thinSizes().slice(0, 5), 0),
    );
  });
});
