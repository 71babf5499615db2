// Your own tests. Run them with "npm run test:own".
import { expect } from 'chai';
import fc from 'fast-check';
import { LifeCell } from '../src/LifeCell.js';
import { LifeGrid } from '../src/LifeGrid.js';

describe('LifeCell and LifeGrid', () => {
  it('a new cell is dead', () => {
    expect(new LifeCell().isAlive()).to.equal(false);
  });

  // fast-check tries a hundred sizes of its own choosing, and shrinks one that fails.
  it('the last cell of any square grid can be toggled', () => {
    const sides = fc.integer({ min: 3, max: 10 });
    fc.assert(
      fc.property(sides, (side) => {
        const corner = new LifeGrid(side, side).cellAt(side - 1, side - 1);
        corner.toggle();
        expect(corner.isAlive()).to.equal(true);
      }),
    );
  });

  it('does what the feedback asks for', () => {
    // Paste the lines that "npm test" shows you here, in place of the next one.
    expect(() => new LifeGrid(3, 3)).not.to.throw();
  });
});
