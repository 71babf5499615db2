import { expect } from 'chai';
import { copyOf, game, nameOf, nextGeneration, SAMPLES, sizeOf, stateOf } from 'lifegrade/life';
import { LifeBoard } from '../src/LifeBoard';

for (const sample of SAMPLES) {
  it(nameOf(sample, game), () => {
    const { board: start, generations } = sample;
    const board = new LifeBoard(copyOf(start));
    for (let expected = start, generation = 1; generation <= generations; generation++) {
      board.nextGeneration();
      expected = nextGeneration(expected, game);
      expect(stateOf(board, sizeOf(start)), `generation ${generation}`).to.deep.equal(expected);
    }
  });
}
