// How a failing board is made smaller.
import fc from 'fast-check';
import { type Board, copyOf, liveCells, type Size, sizeOf } from './board';

/** Shrinking ends after this many cells have been tried, so that a fault of large boards alone takes no long time. */
const MOST_CELLS_TRIED = 25_000;

/** An arbitrary that can shrink any value, fixed examples as well as its own. */
export class Shrinking<Value> extends fc.Arbitrary<Value> {
  private cellsLeft = MOST_CELLS_TRIED;

  /** @param simplify Gives values a little simpler than the given one, the simplest first. */
  constructor(
    private readonly make: (random: fc.Random) => Value,
    private readonly simplify: (value: Value) => Iterable<Value>,
    private readonly cellsIn: (value: Value) => number,
  ) {
    super();
  }

  generate(random: fc.Random): fc.Value<Value> {
    return new fc.Value(this.make(random), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Value {
    return value !== undefined;
  }

  shrink(value: Value): fc.Stream<fc.Value<Value>> {
    return fc
      .stream(this.simplify(value)[Symbol.iterator]() as IterableIterator<Value>)
      .takeWhile((simpler) => (this.cellsLeft -= this.cellsIn(simpler)) > 0)
      .map((simpler) => new fc.Value(simpler, undefined));
  }
}

/** @param shortest No side is cut to less than this. */
export function* smallerSizes({ rows, cols }: Size, shortest: number): Generator<Size> {
  for (const [from, to] of cuts(rows, shortest)) if (from === 0) yield { rows: to, cols };
  for (const [from, to] of cuts(cols, shortest)) if (from === 0) yield { rows, cols: to };
  if (rows > shortest && cols > shortest) yield { rows: rows - 1, cols: cols - 1 };
}

/** Boards with fewer rows, columns or live cells. */
export function* simplerBoards(board: Board, shortest: number): Generator<Board> {
  const { rows, cols } = sizeOf(board);
  for (const [from, to] of cuts(rows, shortest)) yield board.slice(from, to);
  for (const [from, to] of cuts(cols, shortest)) yield board.map((row) => row.slice(from, to));
  // A fault that needs a square board survives only a cut both ways.
  if (rows === cols && rows > shortest) yield* squaresIn(board, rows - 1);

  const live = liveCells(board);
  for (let chunk = live.length; chunk >= 1; chunk = chunk > 1 ? Math.ceil(chunk / 2) : 0) {
    for (let from = 0; from < live.length; from += chunk) {
      const emptier = copyOf(board);
      for (const { row, col } of live.slice(from, from + chunk)) emptier[row][col] = false;
      yield emptier;
    }
  }
}

/** Every square of some side that can be cut out of a board. */
export function* squaresIn(board: Board, side: number): Generator<Board> {
  for (let top = 0; top + side <= board.length; top++) {
    for (let left = 0; left + side <= board[0].length; left++) {
      yield board.slice(top, top + side).map((row) => row.slice(left, left + side));
    }
  }
}

/** Ranges that leave out a half, a quarter and so on, at one end or the other. */
function* cuts(length: number, shortest: number): Generator<[from: number, to: number]> {
  for (let cut = Math.floor(length / 2); cut >= 1; cut = Math.floor(cut / 2)) {
    if (length - cut < shortest) continue;
    yield [0, length - cut];
    yield [cut, length];
  }
}
