import { expect } from 'chai';
import { gridOf, plainFieldsOf, structureOf, watchedSteps } from 'lifegrade/cells';
import { blank, BUSY_BOARDS, copyOf } from 'lifegrade/life';
import { Cell } from '../src/Cell';
import { LifeBoard } from '../src/LifeBoard';

it('the board is a two-dimensional array of Cell', () => {
  expect(gridOf(new LifeBoard(blank(3, 3)), Cell)).to.be.an('array');
});

it('it uses those cells: they show its pattern, or its step goes through them', () => {
  const [busy, dead] = [BUSY_BOARDS[0], blank(5, 5)].map((start) =>
    JSON.stringify(structureOf(new LifeBoard(copyOf(start)), Cell).cells.map(plainFieldsOf)),
  );
  const isCalled = (): boolean =>
    watchedSteps(
      Cell,
      (start) => new LifeBoard(copyOf(start)),
      (board) => board.nextGeneration(),
    ).some(({ calls }) => calls.length > 0);
  expect(busy !== dead || isCalled()).to.equal(true);
});
