// Your own tests. Run them with "npm run test:own".
import { expect } from 'chai';
import fc from 'fast-check';
import { LifeBoard } from '../src/LifeBoard.js';

describe('LifeBoard', () => {
  it('brings a toggled cell to life', () => {
    const board = new LifeBoard(3, 3);
    board.toggleState(1, 1);

    const state = [0, 1, 2].map(() => [false, false, false]);
    board.getState(state);
    expect(state[1]).to.deep.equal([false, true, false]);
  });

  // fast-check tries a hundred rows of its own choosing, and shrinks one that fails.
  it('gives back the rows that it was made from', () => {
    const rows = fc.array(fc.boolean(), { minLength: 3 });
    fc.assert(
      fc.property(rows, (row) => {
        const state = [0, 1, 2].map(() => row.map(() => false));
        new LifeBoard([row, row, row]).getState(state);
        expect(state).to.deep.equal([row, row, row]);
      }),
    );
  });

  it('does what the feedback asks for', () => {
    // Paste the lines that "npm test" shows you here, in place of the next one.
    expect(() => new LifeBoard(3, 3)).not.to.throw();
  });
});
