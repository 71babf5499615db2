import { expect } from 'chai';
import fc from 'fast-check';
import { LifeBoard } from '../src/LifeBoard';

describe('population', () => {
  it('is 0 on a new board', () => {
    expect(new LifeBoard(4, 3).population()).to.equal(0);
  });

  it('follows a toggle', () => {
    const board = new LifeBoard(4, 3);
    board.toggleState(2, 3);
    expect(board.population()).to.equal(1);
  });

  it('counts the live cells of any board', () => {
    const row = fc.array(fc.boolean(), { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(fc.array(row, { minLength: 3, maxLength: 6 }), (state) => {
        expect(new LifeBoard(state).population()).to.equal(state.flat().filter(Boolean).length);
      }),
    );
  });
});
