import fc from 'fast-check';
import { area, contains, positions, sizeOf, type Board, type Position, type Size } from './board';
import { shorterLists, ShrinkingBy, simplerBoards, smallerSizes } from './shrinking';

/**
 * Settings for `fc.assert`: the fixed inputs first, and then some random ones. Every property with the same
 * arbitrary gets the same random inputs, so the sandbox runs each only once.
 */
export function trying<T>(fixed: readonly T[], random: number): fc.Parameters<[T]> {
  return { examples: fixed.map((value) => [value]), numRuns: fixed.length + random };
}

/** How many random boards the step is tried on. */
export const RANDOM_STEPS = 30;

export function sizes(longest = 6, shortest = 2): fc.Arbitrary<Size> {
  const side = fc.integer({ min: shortest, max: longest });
  return new ShrinkingBy<Size>((size) => smallerSizes(size, shortest), fc.record({ rows: side, cols: side }));
}

export function boards(longest = 7, shortest = 2): fc.Arbitrary<Board> {
  return boardsOf(sizes(longest, shortest), shortest);
}

/** Boards one cell wide or high. */
export function thinBoards(): fc.Arbitrary<Board> {
  const length = fc.integer({ min: 1, max: 8 });
  return boardsOf(
    fc.oneof(
      length.map((cols) => ({ rows: 1, cols })),
      length.map((rows) => ({ rows, cols: 1 })),
    ),
  );
}

function boardsOf(size: fc.Arbitrary<Size>, shortest?: number): fc.Arbitrary<Board> {
  const random = size.chain(({ rows, cols }) => {
    const row = fc.array(fc.boolean(), { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });
  return new ShrinkingBy<Board>((board) => simplerBoards(board, shortest), random);
}

/** A board, and some of its cells to edit one after another. */
export interface CellsToEdit {
  readonly start: Board;
  readonly cells: readonly Position[];
}

export function cellsToEdit(shortest: number): fc.Arbitrary<CellsToEdit> {
  return new ShrinkingBy((edits) => simplerEdits(edits, shortest), boards(6, shortest).map(withCellsToEdit));
}

/** All the cells of a small board, and the corners and a live cell of a large one. */
export function withCellsToEdit(start: Board): CellsToEdit {
  const size = sizeOf(start);
  if (area(size) <= 9) return { start, cells: positions(size) };
  const live = positions(size).filter(({ row, col }) => start[row][col]);
  const corners = [0, size.rows - 1].flatMap((row) => [0, size.cols - 1].map((col) => ({ row, col })));
  return {
    start,
    cells: [...live.slice(live.length / 2).slice(0, 1), ...corners.slice(area(size) > 50 ? -1 : 0)],
  };
}

function* simplerEdits({ start, cells }: CellsToEdit, shortest: number): Generator<CellsToEdit> {
  for (const fewer of shorterLists(cells)) yield { start, cells: fewer };
  for (const simpler of simplerBoards(start, shortest)) {
    if (cells.every((at) => contains(sizeOf(simpler), at))) yield { start: simpler, cells };
  }
}
