import { expect } from 'chai';
import fc from 'fast-check';
import {
  boards,
  BOARDS_TO_RUN,
  BUSY_BOARDS,
  game,
  gridShowing,
  nextGeneration,
  oneBoardOfEachSize,
  sizeOf,
  stateOfGrid,
  tryingFirst,
} from 'lifegrade/life';
import { LifeGrid } from '../src/LifeGrid';

// The model changes all cells at once. A grid that changes them one at a time lets later cells count
// neighbours that have changed already, and soon differs from it.
it("the grid's act() moves every cell at once, from the previous generation alone", () => {
  fc.assert(
    fc.property(boards(), (start) => {
      const grid = gridShowing(LifeGrid, start);
      grid.plan();
      grid.act();
      expect(stateOfGrid(grid, sizeOf(start))).to.deep.equal(nextGeneration(start, game));
    }),
    tryingFirst([...oneBoardOfEachSize(), ...BUSY_BOARDS]),
  );
});

it("the grid's plan() changes nothing", () => {
  fc.assert(
    fc.property(boards(), (start) => {
      const grid = gridShowing(LifeGrid, start);
      grid.plan();
      expect(stateOfGrid(grid, sizeOf(start))).to.deep.equal(start);
    }),
    tryingFirst(oneBoardOfEachSize().slice(0, 8), 0),
  );
});

it('carries nothing over from one generation to the next', () => {
  fc.assert(
    fc.property(boards(), (start) => {
      const grid = gridShowing(LifeGrid, start);
      for (let expected = start, generation = 1; generation <= 4; generation++) {
        grid.plan();
        grid.act();
        expected = nextGeneration(expected, game);
        expect(stateOfGrid(grid, sizeOf(start))).to.deep.equal(expected);
      }
    }),
    tryingFirst([...BUSY_BOARDS.slice(0, 3), ...BOARDS_TO_RUN], 0),
  );
});
