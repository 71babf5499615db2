import { expect } from 'chai';
import fc from 'fast-check';
import { cellAmong, game, middleLivesNext, SQUARES_AROUND_DEAD, tryingFirst } from 'lifegrade/life';
import { LifeCell } from '../src/LifeCell';

it('a dead cell does the right thing in all 256 neighbourhoods', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SQUARES_AROUND_DEAD), (square) => {
      const cell = cellAmong(LifeCell, square);
      cell.plan();
      cell.act();
      expect(Boolean(cell.isAlive())).to.equal(middleLivesNext(square, game));
    }),
    tryingFirst(SQUARES_AROUND_DEAD, 0),
  );
});
