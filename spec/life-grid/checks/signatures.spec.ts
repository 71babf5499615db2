import { expect } from 'chai';
import { cellAmong, game, middleLivesNext, ONE_OF_EACH_COUNT } from 'lifegrade/life';
import { LifeCell } from '../src/LifeCell';

// The compiler checks the signatures themselves. This is the one promise of theirs that it cannot see.
it('a LifeCell works with any Cell as its neighbour', () => {
  for (const square of ONE_OF_EACH_COUNT) {
    const cell = cellAmong(LifeCell, square);
    cell.plan();
    cell.act();
    expect(Boolean(cell.isAlive())).to.equal(middleLivesNext(square, game));
  }
});
