import { expect } from 'chai';
import fc from 'fast-check';
import { neighboursToldOf } from 'lifegrade/cells';
import {
  type Board,
  boards,
  BOARDS_TO_RUN,
  game,
  gridShowing,
  manyBoards,
  manyThinBoards,
  neighboursOf,
  nextGeneration,
  positions,
  sizeOf,
  sizes,
  stateOfGrid,
  thinBoards,
  thinSizes,
  tryingFirst,
  usualSizes,
} from 'lifegrade/life';
import { LifeCell } from '../src/LifeCell';
import { LifeGrid } from '../src/LifeGrid';

// The model counts just the cells around a cell. A cell that counts one more or one fewer differs from it
// on about one grid in three.
function expectToFollowModel(start: Board, generations = 1): void {
  const grid = gridShowing(LifeGrid, start);
  for (let expected = start, generation = 1; generation <= generations; generation++) {
    grid.plan();
    grid.act();
    expected = nextGeneration(expected, game);
    expect(stateOfGrid(grid, sizeOf(start))).to.deep.equal(expected);
  }
}

it('counts 8 neighbours inside and, unless the grid wraps around, 5 on an edge and 3 in a corner', () => {
  fc.assert(
    fc.property(boards(), (start) => expectToFollowModel(start)),
    tryingFirst(manyBoards(), 5),
  );
});

it('counts 2 neighbours, 1 or none on a grid one cell wide', function () {
  if (game.edges === 'wrap') this.skip();
  fc.assert(
    fc.property(thinBoards(), (start) => expectToFollowModel(start)),
    tryingFirst(manyThinBoards(), 0),
  );
});

it('has no cell beyond the edge that can come alive', () => {
  fc.assert(
    fc.property(boards(), (start) => expectToFollowModel(start, 3)),
    tryingFirst(BOARDS_TO_RUN, 0),
  );
});

it('each cell is told of exactly the cells around it, once each', () => {
  fc.assert(
    fc.property(sizes(), (size) => {
      const told = neighboursToldOf(LifeCell, size, () => new LifeGrid(size.rows, size.cols));
      const around = positions(size).map((at) => neighboursOf(size, at, game.edges).sort((a, b) => a - b));
      expect(told).to.deep.equal(around);
    }),
    tryingFirst([...usualSizes().slice(0, 6), ...thinSizes().slice(0, 5)], 0),
  );
});
