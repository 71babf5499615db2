import { expect } from 'chai';
import fc from 'fast-check';
import { isInstance } from 'lifegrade/inspect';
import { blank, positions, sizes, stateOfGrid, tryingFirst, usualSizes } from 'lifegrade/life';
import { LifeCell } from '../src/LifeCell';
import { LifeGrid } from '../src/LifeGrid';

it('a new LifeCell is dead', () => {
  expect(new LifeCell().isAlive()).to.equal(false);
});

it('a new grid has a dead cell in every place', () => {
  fc.assert(
    fc.property(sizes(), (size) => {
      const grid = new LifeGrid(size.rows, size.cols);
      expect(stateOfGrid(grid, size)).to.deep.equal(blank(size.rows, size.cols));
    }),
    tryingFirst(usualSizes()),
  );
});

it('each place has a LifeCell of its own, and cellAt gives the same one each time', () => {
  fc.assert(
    fc.property(sizes(), (size) => {
      const grid = new LifeGrid(size.rows, size.cols);
      const [cells, again] = [0, 1].map(() => positions(size).map(({ row, col }) => grid.cellAt(row, col)));
      expect(
        cells.every((cell) => isInstance(cell, LifeCell)),
        'each is a LifeCell',
      ).to.equal(true);
      expect(
        cells.every((cell, place) => cell === again[place]),
        'each is the same again',
      ).to.equal(true);
      expect(new Set(cells).size, 'different cells').to.equal(cells.length);
    }),
    tryingFirst([...usualSizes().slice(0, 8), { rows: 12, cols: 12 }], 0),
  );
});
