import { expect } from 'chai';
import fc from 'fast-check';
import { blank, cellsToEdit, sizes, stateOfGrid, toggled, tryingFirst, usualSizes } from 'lifegrade/life';
import { LifeCell } from '../src/LifeCell';
import { LifeGrid } from '../src/LifeGrid';

it('toggle() makes a dead cell alive, and a live cell dead', () => {
  const cell = new LifeCell();
  for (const alive of [true, false, true]) {
    cell.toggle();
    expect(Boolean(cell.isAlive())).to.equal(alive);
  }
});

it('toggle() flips one cell of a grid, and no other', () => {
  fc.assert(
    fc.property(sizes(), (size) => {
      const grid = new LifeGrid(size.rows, size.cols);
      let expected = blank(size.rows, size.cols);
      for (const at of [...cellsToEdit(size), ...cellsToEdit(size)]) {
        grid.cellAt(at.row, at.col).toggle();
        expected = toggled(expected, at);
        expect(stateOfGrid(grid, size)).to.deep.equal(expected);
      }
    }),
    tryingFirst(usualSizes().slice(0, 6), 0),
  );
});
