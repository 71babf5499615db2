import { expect } from 'chai';
import { game, gridShowing, nameOf, nextGeneration, SAMPLES, sizeOf, stateOfGrid } from 'lifegrade/life';
import { LifeGrid } from '../src/LifeGrid';

for (const sample of SAMPLES) {
  it(nameOf(sample, game), () => {
    const { board: start, generations } = sample;
    const grid = gridShowing(LifeGrid, start);
    for (let expected = start, generation = 1; generation <= generations; generation++) {
      grid.plan();
      grid.act();
      expected = nextGeneration(expected, game);
      expect(stateOfGrid(grid, sizeOf(start)), `generation ${generation}`).to.deep.equal(expected);
    }
  });
}
