import { expect } from 'chai';
import { game, gridShowing, nextGeneration, SAMPLES, sizeOf, stateOfGrid } from 'lifegrade/life';
import { LifeGrid } from '../src/LifeGrid';

for (const { name, board: start, generations } of SAMPLES) {
  it(name, () => {
    const grid = gridShowing(LifeGrid, start);
    for (let expected = start, generation = 1; generation <= generations; generation++) {
      grid.plan();
      grid.act();
      expected = nextGeneration(expected, game);
      expect(stateOfGrid(grid, sizeOf(start)), `generation ${generation}`).to.deep.equal(expected);
    }
  });
}
