import { expect } from 'chai';
import { cellAmong, game, middleLivesNext, ONE_OF_EACH_COUNT, PlainCell, statesAround } from 'lifegrade/life';
import { LifeCell } from '../src/LifeCell';

it('plan() changes no isAlive()', () => {
  for (const square of ONE_OF_EACH_COUNT) {
    const cell = new LifeCell();
    if (square[1][1]) cell.toggle();
    const neighbours = statesAround(square).map((alive) => new PlainCell(alive));
    for (const neighbour of neighbours) cell.addNeighbor(neighbour);
    cell.plan();
    expect(Boolean(cell.isAlive())).to.equal(square[1][1]);
    expect(neighbours.map((neighbour) => neighbour.isAlive())).to.deep.equal(statesAround(square));
  }
});

it('planning twice is the same as planning once', () => {
  for (const square of ONE_OF_EACH_COUNT) {
    const cell = cellAmong(LifeCell, square);
    cell.plan();
    cell.plan();
    cell.act();
    expect(Boolean(cell.isAlive())).to.equal(middleLivesNext(square, game));
  }
});
