// A student's suite that notices every planted mistake. The three constants are for the game that it is graded under.
import { expect } from 'chai';
import fc from 'fast-check';
import { LifeBoard } from '../src/LifeBoard';

const [BIRTH, SURVIVAL, WRAPS] = [[3], [2, 3], false];

const blank = (rows: number, cols: number, alive = false) =>
  Array.from({ length: rows }, () => Array(cols).fill(alive));

function read(board: LifeBoard, rows: number, cols: number, old = false): boolean[][] {
  const state = blank(rows, cols, old);
  board.getState(state);
  return state;
}

function next(state: boolean[][]): boolean[][] {
  const at = (r: number, c: number) =>
    WRAPS ? state.at(r % state.length)?.at(c % state[0].length) : state[r]?.[c];
  return state.map((row, r) =>
    row.map((alive, c) => {
      const count = [-1, 0, 1].flatMap((dr) =>
        [-1, 0, 1].filter((dc) => (dr || dc) && at(r + dr, c + dc)),
      ).length;
      return (alive ? SURVIVAL : BIRTH).includes(count);
    }),
  );
}

describe('LifeBoard', () => {
  let board: LifeBoard;
  beforeEach(() => {
    board = new LifeBoard(4, 3);
  });

  it('takes the columns first', () => expect(read(board, 3, 4)).to.deep.equal(blank(3, 4)));
  it('writes the dead cells too', () => expect(read(board, 3, 4, true)).to.deep.equal(blank(3, 4)));
  it('copies a state', () =>
    expect(read(new LifeBoard(blank(3, 3, true)), 3, 3)).to.deep.equal(blank(3, 3, true)));

  it('toggles by row, and then column', () => {
    board.toggleState(0, 2);
    expect(read(board, 3, 4)[0][2]).to.equal(true);
  });

  it('toggles back', () => {
    board.toggleState(1, 1);
    board.toggleState(1, 1);
    expect(read(board, 3, 4)).to.deep.equal(blank(3, 4));
  });

  it('sets cells alive', () => {
    board.setState(blank(3, 4, true));
    expect(read(board, 3, 4)).to.deep.equal(blank(3, 4, true));
  });

  it('sets cells dead', () => {
    board.toggleState(1, 1);
    board.setState(blank(3, 4));
    expect(read(board, 3, 4)).to.deep.equal(blank(3, 4));
  });

  it('lets go of its argument', () => {
    const state = blank(3, 3);
    const own = new LifeBoard(state);
    state[0][0] = true;
    expect(read(own, 3, 3)).to.deep.equal(blank(3, 3));
  });

  it('is apart from other boards', () => {
    new LifeBoard(4, 3).toggleState(1, 1);
    expect(read(board, 3, 4)).to.deep.equal(blank(3, 4));
  });

  it('leaves a dead board dead', () => {
    board.nextGeneration();
    expect(read(board, 3, 4)).to.deep.equal(blank(3, 4));
  });

  it('steps as the rules say', () => {
    const row = fc.array(fc.boolean(), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(fc.array(row, { minLength: 4, maxLength: 4 }), (state) => {
        const own = new LifeBoard(state.map((each) => [...each]));
        own.nextGeneration();
        expect(read(own, 4, 5)).to.deep.equal(next(state));
      }),
    );
  });
});
