import { expect } from 'chai';
import fc from 'fast-check';
import { whatEachCellKeeps } from 'lifegrade/cells';
import { blank, FIVE_BY_FIVE, sizes, tryingFirst } from 'lifegrade/life';
import { Cell } from '../src/Cell';
import { LifeBoard } from '../src/LifeBoard';

// On a dead board, only its place can set a cell apart from another that has as many neighbours. So two such cells
// must keep the same things: in fields, in closures and in maps outside the class. The order of the neighbours, and
// the gaps between them, do not count.
function expectCellsAlike(board: LifeBoard): void {
  const cells = whatEachCellKeeps(board, Cell);
  expect(cells).to.have.lengthOf.at.least(1);
  for (const kind of new Set(cells.map(({ neighbours }) => neighbours))) {
    const alike = cells.filter(({ neighbours }) => neighbours === kind).map(({ kept }) => kept);
    const [first] = alike;
    const other = alike.findLast((kept) => JSON.stringify(kept) !== JSON.stringify(first)) ?? first;
    expect(other).to.deep.equal(first);
  }
}

it('cells with as many neighbours are alike, on a board of any size', () => {
  fc.assert(
    fc.property(sizes(), ({ rows, cols }) => expectCellsAlike(new LifeBoard(blank(rows, cols)))),
    // 3 by 4 is the smallest board with two cells of each kind: corner, edge and inner.
    tryingFirst([{ rows: 3, cols: 4 }, FIVE_BY_FIVE], 0),
  );
});

it('they are alike on a board that is made from a size', () => {
  expectCellsAlike(new LifeBoard(4, 3));
});

it('they are still alike after a generation', () => {
  const board = new LifeBoard(blank(3, 4));
  board.nextGeneration();
  expectCellsAlike(board);
});
