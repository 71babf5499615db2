import { expect } from 'chai';
import { Printout, show } from './printing';

describe('what student code prints', () => {
  it('shows values much as Node does, and stops at a depth', () => {
    class Cell {
      neighbours: Cell[] = [];
    }
    const cell = new Cell();
    cell.neighbours.push(cell);
    expect(show(cell)).to.equal('Cell { neighbours: [ Cell { neighbours: [Array] } ] }');
    expect(show(['a', null, () => 1, new RangeError('far')])).to.equal(
      '[ "a", null, [Function], RangeError: far ]',
    );
  });

  it('is kept only while somebody listens, and says where it is cut', () => {
    const printout = new Printout();
    printout.print(['unheard']);
    expect(String(printout)).to.equal('');
    printout.reset(true);
    for (let line = 1; line <= 100; line++) printout.print(['line', line]);
    expect(String(printout)).to.match(/^line 1\n[^]*line 40\n\(The rest of the output was cut\.\)\n$/);
  });
});
