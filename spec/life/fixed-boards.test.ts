import { expect } from 'chai';
import { isThin, picture, placed, positions, sizeOf } from './board';
import { fixedBoards } from './fixed-boards';
import { EVERY_NEIGHBOURHOOD } from './neighbourhoods';
import { simplerBoards } from './shrinking';

describe('the boards that the spec tries', () => {
  it('one board has all 512 neighbourhoods, two or more cells in from every edge', () => {
    const inner = positions({
      rows: EVERY_NEIGHBOURHOOD.length - 4,
      cols: EVERY_NEIGHBOURHOOD[0].length - 4,
    });
    const seen = inner.map(({ row, col }) =>
      picture(placed(EVERY_NEIGHBOURHOOD, { rows: 3, cols: 3 }, { row: -row - 1, col: -col - 1 })).join(),
    );
    expect(new Set(seen).size).to.equal(512);
  });

  it('a board of 2 by 2 and up never shrinks to a thin one', () => {
    const shrunk = fixedBoards({ rows: 3, cols: 2 }, 6).flatMap((board) => [...simplerBoards(board, 2)]);
    expect(shrunk).to.have.length.above(6);
    expect(shrunk.map(sizeOf).filter(isThin)).to.deep.equal([]);
  });
});
