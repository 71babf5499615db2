import fc from 'fast-check';
import { boardOf, indexOf, isThin, placed, sizeOf, type Board, type Size } from './board';

/** Gives values a little simpler than the given one, the simplest first. */
export type Simplify<T> = (value: T) => Iterable<T>;

const MOST_TRIES = 600;
let mayShrink = (): boolean => true;

/** Stops all shrinking once `condition` is false. Student code that never ends is too slow to run often. */
export function shrinkOnlyWhile(condition: () => boolean): void {
  mayShrink = condition;
}

/** An arbitrary whose values shrink by `simplify`, fixed examples as well as random ones. */
export class ShrinkingBy<T> extends fc.Arbitrary<T> {
  private triesLeft = MOST_TRIES;

  constructor(
    private readonly simplify: Simplify<T>,
    private readonly random: fc.Arbitrary<T>,
  ) {
    super();
  }

  generate(random: fc.Random): fc.Value<T> {
    return new fc.Value(this.random.generate(random, undefined).value, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is T {
    return value !== undefined;
  }

  shrink(value: T): fc.Stream<fc.Value<T>> {
    return fc
      .stream(this.simplify(value)[Symbol.iterator]() as IterableIterator<T>)
      .takeWhile(() => this.triesLeft-- > 0 && mayShrink())
      .map((simpler) => new fc.Value(simpler, undefined));
  }
}

/** The first of some values that shows something, made as simple as it can be while it still does. */
export function simplest<T>(
  values: readonly T[],
  simplify: Simplify<T>,
  showsIt: (value: T) => boolean,
): T | undefined {
  const first = values.find(showsIt);
  if (first === undefined) return undefined;
  const property = fc.property(new ShrinkingBy(simplify, fc.constant(first)), (value) => !showsIt(value));
  const { counterexample, errorInstance } = fc.check(property, { numRuns: 1, reporter: undefined });
  if (counterexample && !showsIt(counterexample[0])) throw errorInstance;
  return counterexample?.[0];
}

/** Sizes with fewer rows or columns. One that is not thin never becomes so. */
export function* smallerSizes(size: Size, shortest = 2): Generator<Size> {
  const { rows, cols } = size;
  const least = isThin(size) ? 1 : shortest;
  for (const [from, to] of cuts(rows, least)) if (from === 0) yield { rows: to, cols };
  for (const [from, to] of cuts(cols, least)) if (from === 0) yield { rows, cols: to };
  if (rows > least && cols > least) yield { rows: rows - 1, cols: cols - 1 };
}

/** Lists with a half, a quarter and so on of the items left out. */
export function* shorterLists<T>(items: readonly T[]): Generator<T[]> {
  for (let chunk = Math.ceil(items.length / 2); chunk >= 1; chunk = Math.floor(chunk / 2)) {
    for (let from = 0; from < items.length && chunk < items.length; from += chunk) {
      yield items.toSpliced(from, chunk);
    }
  }
}

/** Boards with fewer rows, columns or live cells. One that is not thin never becomes so. */
export function* simplerBoards(board: Board, shortest = 2): Generator<Board> {
  const size = sizeOf(board);
  const least = isThin(size) ? 1 : shortest;
  for (const [from, to] of cuts(size.rows, least)) yield board.slice(from, to);
  for (const [from, to] of cuts(size.cols, least)) yield board.map((row) => row.slice(from, to));
  const live = board.flat().flatMap((alive, index) => (alive ? [index] : []));
  for (let chunk = live.length; chunk >= 1; chunk = chunk > 1 ? Math.ceil(chunk / 2) : 0) {
    for (let from = 0; from < live.length; from += chunk) {
      const dying = new Set(live.slice(from, from + chunk));
      yield boardOf(size, (row, col) => board[row][col] && !dying.has(indexOf(size, { row, col })));
    }
  }
  if (size.rows > least && size.cols > least) {
    // A fault that needs a square board survives only a cut both ways.
    for (const row of [0, -1]) {
      for (const col of [0, -1]) {
        yield placed(board, { rows: size.rows - 1, cols: size.cols - 1 }, { row, col });
      }
    }
  }
}

/** Ranges that leave out a half, a quarter and so on, at one end or the other. */
function* cuts(length: number, least: number): Generator<[number, number]> {
  for (let cut = Math.floor(length / 2); cut >= 1; cut = Math.floor(cut / 2)) {
    if (length - cut < least) continue;
    yield [0, length - cut];
    yield [cut, length];
  }
}
