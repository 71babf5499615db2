// Boards and sizes that are tried under every seed, so that no verdict rests on luck. Each list has the smallest first.
import { area, type Board, boardOf, indexOf, population, type Position, positions, type Size } from './board';
import { type Edges, game, shortestSide } from './game';

export const FIVE_BY_FIVE: Size = { rows: 5, cols: 5 };

const named: Record<string, Size[]> = {};

/** Sizes that are written as rows by columns. Those that the game does not allow are left out. */
function sizesNamed(written: string, edges: Edges): Size[] {
  const key = written + edges;
  named[key] ??= written
    .split(' ')
    .map((size) => size.split('x').map(Number))
    .filter(([rows, cols]) => Math.min(rows, cols) >= shortestSide(edges))
    .map(([rows, cols]) => ({ rows, cols }));
  return named[key].slice();
}

/** Square, wide and tall. The long ones go past 10, where keys like "1" + "11" collide, and past the 32 bits of a mask. */
export function usualSizes(edges = game.edges): Size[] {
  const long = edges === 'wrap' ? '3x7 7x3 3x35 35x3' : '2x7 7x2 2x35 35x2';
  return sizesNamed(`2x2 2x3 3x2 3x3 3x4 4x3 4x4 5x5 ${long}`, edges);
}

/** One cell wide or high. A board that wraps around is never so. */
export function thinSizes(edges = game.edges): Size[] {
  return sizesNamed('1x1 1x2 2x1 1x3 3x1 1x4 4x1 1x12 12x1', edges);
}

/** Further sizes for the wiring, since a fault there may show in one cell of one shape. */
export function largeSizes(edges = game.edges): Size[] {
  return sizesNamed(`4x9 9x4 3x17 12x12 ${edges === 'wrap' ? 3 : 2}x70`, edges);
}

/** A random-looking board that depends on its size and its number alone. */
export function scatteredBoard(size: Size, number: number): Board {
  // Most are near the density at which Life is busiest.
  const percent = [45, 35, 60, 45, 25, 75][number % 6];
  let state = ((size.rows * 1009 + size.cols) * 1009 + number * 7919) % 2147483646 || 1;
  // Park and Miller's generator.
  return boardOf(size, () => (state = (state * 48271) % 2147483647) % 100 < percent);
}

const made = new Map<string, Board[]>();

/** The boards are made only once, so give the student's code a copy. */
export function fixedBoards(size: Size, count: number): Board[] {
  const key = `${size.rows} ${size.cols} ${count}`;
  if (!made.has(key)) {
    made.set(
      key,
      Array.from({ length: count }, (_, number) => scatteredBoard(size, number)),
    );
  }
  return made.get(key) as Board[];
}

/** Every board of a size, the emptiest first. */
export function everyBoard(size: Size): Board[] {
  return Array.from({ length: 2 ** area(size) }, (_, bits) =>
    boardOf(size, (row, col) => ((bits >> indexOf(size, { row, col })) & 1) === 1),
  ).sort((a, b) => population(a) - population(b));
}

export const BUSY_BOARDS = fixedBoards(FIVE_BY_FIVE, 14);

/** Boards to run for several generations. */
export const BOARDS_TO_RUN = fixedBoards({ rows: 6, cols: 6 }, 4);

/** Enough to try a constructor or an edit on. */
export function oneBoardOfEachSize(edges = game.edges): Board[] {
  return usualSizes(edges).map((size) => fixedBoards(size, 1)[0]);
}

/** Several of each size, since one wrong neighbour shows on only about a third of all boards. */
export function manyBoards(edges = game.edges): Board[] {
  return [...usualSizes(edges), ...largeSizes(edges)].flatMap((size) =>
    size.rows === 5
      ? BUSY_BOARDS
      : fixedBoards(size, area(size) <= 16 ? 5 : area(size) <= 40 ? 3 : area(size) <= 100 ? 2 : 1),
  );
}

export function manyThinBoards(): Board[] {
  return thinSizes().flatMap((size) => (area(size) <= 3 ? everyBoard(size) : fixedBoards(size, 3)));
}

/** All the cells of a small board. Of a larger one, the corners and the middle. */
export function cellsToEdit(size: Size): Position[] {
  if (area(size) <= 6) return positions(size);
  const corners = [0, size.rows - 1].flatMap((row) => [0, size.cols - 1].map((col) => ({ row, col })));
  return [{ row: size.rows >> 1, col: size.cols >> 1 }, ...corners.slice(area(size) > 20 ? -1 : 0)];
}
