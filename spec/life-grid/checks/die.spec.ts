import { expect } from 'chai';
import fc from 'fast-check';
import {
  boards,
  cellsToEdit,
  gridShowing,
  oneBoardOfEachSize,
  sizeOf,
  stateOfGrid,
  tryingFirst,
  withCell,
} from 'lifegrade/life';
import { LifeCell } from '../src/LifeCell';
import { LifeGrid } from '../src/LifeGrid';

it('die() leaves a dead cell dead', () => {
  const cell = new LifeCell();
  cell.die();
  expect(Boolean(cell.isAlive())).to.equal(false);
});

it('die() kills a live cell, which then stays dead', () => {
  const cell = new LifeCell();
  cell.toggle();
  expect(Boolean(cell.isAlive())).to.equal(true);
  for (let time = 0; time < 2; time++) {
    cell.die();
    expect(Boolean(cell.isAlive())).to.equal(false);
  }
});

it('die() kills one cell of a grid, and no other', () => {
  fc.assert(
    fc.property(boards(), (start) => {
      const grid = gridShowing(LifeGrid, start);
      let expected = start;
      for (const at of cellsToEdit(sizeOf(start))) {
        grid.cellAt(at.row, at.col).die();
        expected = withCell(expected, at, false);
        expect(stateOfGrid(grid, sizeOf(start))).to.deep.equal(expected);
      }
    }),
    tryingFirst(oneBoardOfEachSize().slice(0, 8), 0),
  );
});
