import { expect } from 'chai';
import fc from 'fast-check';
import { picture, sizeOf } from '../../../spec/life/board';
import { boards } from '../../../spec/life/generators';
import { PatternError, readPattern } from './pattern';

const read = (text: string) => picture(readPattern(text).board);
const GLIDER = ['.O.', '..O', 'OOO'];

describe('pattern files', () => {
  const forms = {
    'a plain RLE': '#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!',
    'no header': 'bo$2bo$3o!',
    'a header that is too small': 'x=1,y=1\nbo$2bo$3o!',
    'a BOM, CRLF, indents and blank lines':
      '\uFEFF #C note\r\n\r\n x = 3, y = 3, rule = 23/3\r\n bo$2b\r\no$ooo!\r\nanything',
    'CR alone, and no closing mark': 'x = 3, y = 3, rule = s23/b3\rbo$2bo$3o',
    'a bounded plane, and other letters': 'x = 3, y = 3, rule = B3S23:P3,3\n.A$2.x$3y!',
    'plaintext with ragged rows': '!Name: Glider\n.O\n..O\n***\n',
  };
  for (const [form, text] of Object.entries(forms)) {
    it(`reads ${form}`, () => expect(read(text)).to.deep.equal(GLIDER));
  }

  const doubts: [string, string, RegExp][] = [
    ['g.cells', '.o.\n..o\nooo', /"o" as a live cell/],
    ['g.cells', ' X\n  X\nXXX', /"X" as a live cell, and a space as a dead cell/],
    ['g.cells', '. O .\n. . O\nO O O', /spaces between cells/],
    ['g.cells', 'x = 3, y = 3\nbo$2bo$3o!', /name ends in .cells/],
    ['g.rle', 'x = 2, y = 2\nbo$2bo$3o!', /header says 2 rows and 2 columns/],
    ['g.rle', 'x = 3, y = 3, rule = Life\nbo$2bo$3o', /cut short/],
  ];
  for (const [name, text, cause] of doubts) {
    it(`reads ${name} with ${JSON.stringify(text)}, and says what was odd`, () => {
      const { board, notice } = readPattern(text, undefined, name);
      expect(picture(board)).to.deep.equal(GLIDER);
      expect(notice).to.match(cause);
    });
  }

  it('keeps empty rows and margins', () => {
    expect(read('!\nO\n\n..\n')).to.deep.equal(['O.', '..', '..']);
    expect(read('x = 2, y = 4\no2$bo!')).to.deep.equal(['O.', '..', '.O', '..']);
  });

  const refusals: [string, RegExp][] = [
    ['', /empty/],
    ['#C only a comment', /no cells/],
    ['#Life 1.06\n0 0', /Life 1.05 or 1.06/],
    ['x = 3, y = 3, rule = 23/36\no!', /rule "23\/36"/],
    ['#r B2/S\no!', /rule "B2\/S"/],
    ['x = 3, y = 3, rule = B3/S23:T30,20\no!', /joins the edges/],
    ['x = three\no!', /line 1: the header/],
    ['x = 3, y = 3\nbo$2 bo!', /line 2: the count 2 has no letter/],
    ['x = 3, y = 3\nbo$?!', /line 2: "\?"/],
    ['x = 3, y = 3\nbo$2bo', /cut short/],
    ['x = 99999999, y = 3\no!', /limit is 1000/],
    ['99999999999o!', /limit is 1000/],
    ['!\n.O\n.Q', /line 3: "Q"/],
  ];
  for (const [text, cause] of refusals) {
    it(`refuses ${JSON.stringify(text)}`, () =>
      expect(() => readPattern(text)).to.throw(PatternError, cause));
  }

  it('reads back any board, in either format', () => {
    const roundTrip = fc.property(boards(12), (board) => {
      const runs = picture(board).map((row) =>
        row.replace(/(.)\1*/g, (run) => run.length + (run[0] === 'O' ? 'o' : 'b')),
      );
      expect(
        readPattern(`x = ${sizeOf(board).cols}, y = ${board.length}\n${runs.join('$\n')}!`).board,
      ).to.deep.equal(board);
      expect(readPattern(picture(board).join('\r\n')).board).to.deep.equal(board);
    });
    fc.assert(roundTrip, { seed: 1 });
  });

  it('ends any text in a board or a clear error', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        'x = 3, y = 2',
        ', rule = ',
        'B3/S23',
        '\n',
        '#',
        '!',
        '$',
        'o',
        'b',
        'O',
        '.',
        '7',
        '999',
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const anyText = fc.property(fc.array(piece), (pieces) => {
      try {
        expect(readPattern(pieces.join('')).board[0]).to.have.length.within(1, 1000);
      } catch (error) {
        expect(error).to.be.instanceOf(PatternError);
      }
    });
    fc.assert(anyText, { seed: 1, numRuns: 1000 });
  });
});
