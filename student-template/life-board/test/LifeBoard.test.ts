// Your own tests. They are not graded: run them with "npm run test:own".
import { expect } from 'chai';
import fc from 'fast-check';
import { LifeBoard } from '../src/LifeBoard';

describe('LifeBoard', () => {
  it('brings a toggled cell to life', () => {
    const board = new LifeBoard(2, 1);
    board.toggleState(0, 1);

    const state = [[false, false]];
    board.getState(state);
    expect(state).to.deep.equal([[false, true]]);
  });

  // fast-check tries a hundred rows of its own choosing, and shrinks one that fails.
  it('gives back any row that it was made from', () => {
    const rows = fc.array(fc.boolean(), { minLength: 1 });
    fc.assert(
      fc.property(rows, (row) => {
        const state = [row.map(() => false)];
        new LifeBoard([row]).getState(state);
        expect(state).to.deep.equal([row]);
      }),
    );
  });

  it('does what the feedback asks for', () => {
    // Paste the lines that "npm test" shows you here, in place of the next one.
    expect(() => new LifeBoard(3, 3)).not.to.throw();
  });
});
