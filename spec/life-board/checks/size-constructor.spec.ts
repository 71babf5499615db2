import { expect } from 'chai';
import fc from 'fast-check';
import { gridOf, structureOf } from 'lifegrade/cells';
import { blank, inverse, sizes, tryingFirst, usualSizes } from 'lifegrade/life';
import { Cell } from '../src/Cell';
import { LifeBoard } from '../src/LifeBoard';

it('new LifeBoard(w, h) shows w columns and h rows of dead cells', () => {
  fc.assert(
    fc.property(sizes(), ({ rows, cols }) => {
      const board = new LifeBoard(cols, rows);
      // The array begins full, so that an entry which the board does not reach is seen.
      const shown = inverse(blank(rows, cols));
      board.getState(shown);
      expect(shown).to.deep.equal(blank(rows, cols));
    }),
    tryingFirst(usualSizes()),
  );
});

// A getState that goes by the size of its argument would hide a row too many.
it('new LifeBoard(w, h) makes no row or column more, but for a border of stand-ins', function () {
  if (!gridOf(new LifeBoard(3, 3), Cell)) this.skip();
  fc.assert(
    fc.property(sizes(), ({ rows, cols }) => {
      const lengths = Array.from(gridOf(new LifeBoard(cols, rows), Cell) ?? [], (line) => line.length);
      const shape = `${lengths.length} by ${[...new Set(lengths)].join(' or ')}`;
      // One row or column too many is a slip. More than that is a border.
      const borders = [0, 1, 2, 3]
        .flatMap((down) => [0, 1, 2, 3].map((across) => [down, across]))
        .filter(([down, across]) => down + across !== 1);
      const allowed = borders.flatMap(([down, across]) => [
        `${rows + down} by ${cols + across}`,
        `${cols + across} by ${rows + down}`,
      ]);
      if (allowed.includes(shape)) return;
      // Cells that are made and never given neighbours take no part in the game, and do no harm.
      const { cells, links } = structureOf(new LifeBoard(cols, rows), Cell);
      expect(
        cells.filter((cell) => links(cell).neighbours.length > 0).length,
        `an array of ${shape}`,
      ).to.equal(rows * cols);
    }),
    tryingFirst(usualSizes().slice(0, 6), 0),
  );
});
