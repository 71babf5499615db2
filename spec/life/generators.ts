// Random boards and sizes for fast-check. Each shrinks to the smallest that still fails.
import fc from 'fast-check';
import { area, type Board, type Size, sizeOf } from './board';
import { FIVE_BY_FIVE, scatteredBoard } from './fixed-boards';
import { game, shortestSide } from './game';
import { Shrinking, simplerBoards, smallerSizes, squaresIn } from './shrinking';

/** Settings for `fc.assert`: these inputs first, and then a few random ones. */
export function tryingFirst<Input>(inputs: readonly Input[], random = 3): fc.Parameters<[Input]> {
  return { examples: inputs.map((input) => [input]), numRuns: inputs.length + random };
}

/** Boards one cell wide are left to `thinBoards`, so that a fault on those alone is charged once. */
function shortest(): number {
  return Math.max(2, shortestSide(game.edges));
}

export function sizes(longest = 6): fc.Arbitrary<Size> {
  return new Shrinking(
    (random) => ({ rows: random.nextInt(shortest(), longest), cols: random.nextInt(shortest(), longest) }),
    (size) => smallerSizes(size, shortest()),
    area,
  );
}

/** Boards from 2 by 2 up, or from 3 by 3 in a game that wraps around. */
export function boards(longest = 7): fc.Arbitrary<Board> {
  return boardsOf(sizes(longest), (board) => simplerBoards(board, shortest()));
}

/** Boards one cell wide or high. */
export function thinBoards(): fc.Arbitrary<Board> {
  const size = fc
    .integer({ min: 1, max: 8 })
    .chain((length) => fc.constantFrom({ rows: 1, cols: length }, { rows: length, cols: 1 }));
  return boardsOf(size, (board) => simplerBoards(board, 1));
}

/** Boards that have a cell two or more in from every edge. */
export function boardsWithInnerCells(): fc.Arbitrary<Board> {
  return boardsOf(fc.constant(FIVE_BY_FIVE), function* (board) {
    if (area(sizeOf(board)) > area(FIVE_BY_FIVE)) yield* squaresIn(board, 5);
    yield* simplerBoards(board, 5);
  });
}

function boardsOf(
  size: fc.Arbitrary<Size>,
  simplify: (board: Board) => Iterable<Board>,
): fc.Arbitrary<Board> {
  return new Shrinking(
    (random) => scatteredBoard(size.generate(random, undefined).value, random.nextInt(0, 1e5)),
    simplify,
    (board) => area(sizeOf(board)),
  );
}
