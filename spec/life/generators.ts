import fc from 'fast-check';
import type { Cases } from '../property';
import {
  area,
  boardOf,
  fromPicture,
  indexOf,
  isThin,
  placed,
  population,
  positions,
  sizeOf,
  type Board,
  type Position,
  type Size,
} from './board';

/** The board on which the rules are tried. Its centre is two cells in from every edge. */
export const STUDY: Size = { rows: 5, cols: 5 };

function sizes(...written: string[]): Size[] {
  return written.map((size) => size.split('x').map(Number)).map(([rows, cols]) => ({ rows, cols }));
}

export const SMALL_SIZES = sizes('2x2', '2x3', '3x2', '3x3', '3x4', '4x3', '4x4', '5x5');
/** Past 10, where keys like "1" + "11" collide, and past the 32 bits of a mask. */
export const LARGE_SIZES = sizes('2x7', '7x2', '2x35', '35x2');
/** Tried for the wiring alone, where a fault may show in one cell of one shape. */
const WIRING_SIZES = sizes('4x9', '9x4', '12x12', '3x17', '2x70');
/** One wide and one tall, to tell rows from columns. */
export const OBLONGS = sizes('2x4', '4x2');
export const THIN_SIZES = sizes('1x1', '1x2', '2x1', '1x3', '3x1', '1x4', '4x1', '1x12', '12x1');

const scattered = new Map<string, Board[]>();

/** Random-looking boards that are the same under every seed. Most are near the density where Life is busiest. */
export function fixedBoards(size: Size, count: number): Board[] {
  const key = `${size.rows}x${size.cols}`;
  const known = scattered.get(key) ?? [];
  scattered.set(key, known);
  while (known.length < count) {
    const percent = [45, 35, 60, 45, 25, 75][known.length % 6];
    const rolls = fc.sample(fc.noBias(fc.nat(99)), {
      seed: (size.rows * 1009 + size.cols) * 1009 + known.length,
      numRuns: area(size),
    });
    known.push(boardOf(size, (row, col) => rolls[indexOf(size, { row, col })] < percent));
  }
  return known.slice(0, count);
}

export const BUSY_BOARDS = fixedBoards(STUDY, 14);

/** Every board of a size, the emptiest first. */
function everyBoard(size: Size): Board[] {
  return Array.from({ length: 2 ** area(size) }, (_, bits) =>
    boardOf(size, (row, col) => ((bits >> indexOf(size, { row, col })) & 1) === 1),
  ).sort((a, b) => population(a) - population(b));
}

/** The 512 ways to fill a 3 by 3 square: 256 around a dead cell, and 256 around a live one. */
export const NEIGHBOURHOODS = everyBoard({ rows: 3, cols: 3 });

export function onStudyBoard(neighbourhood: Board): Board {
  return placed(neighbourhood, STUDY, { row: 1, col: 1 });
}

/**
 * A square board on which each of the 512 neighbourhoods occurs two or more cells in from every edge, in a
 * fifteenth of the cells that 512 boards would take. It was found by search, and a test checks it.
 */
export const TAPESTRY = fromPicture([
  'O...OOO..OO..O.O..O..OO...O..',
  'O.OOOOOOOOOO...O..O......O.O.',
  'OO..O..OO..OOOOO...O.O.....O.',
  '.....O.OO.O..OO.O...O..O.O..O',
  'OOOOO...O.OOOO..OOOO.OOOOOOO.',
  '.O.O.O....O...OO...O.O....O..',
  '.OO.OO.O......OO.O..OO..OO..O',
  '.O.OOOO.OO....OO...O.O..OOOO.',
  'OO.O.OOO..O.OO.OOO..O...O....',
  '..O...O..OOO..OOO..OO.O.OOOO.',
  'OOO.O...OO.OO..OOO.O..OOOOOOO',
  'OO..O.OOO..O.OO....O.OO..O..O',
  'O.O.OOOO.OOOOO.OO.O..........',
  'O.....O.O.OO.OOOOOO..OO.OOO.O',
  '......O.OO.OOOOOOOOOO.....O..',
  'O.OOOO.O.O..O...OOO.O....O..O',
  'OO.OO..O.O..OO..O.O.OO..OO..O',
  'O......O.O.O.OO..OO..O.O...O.',
  '.OO.O.....OO...O.OO.O.O..OO.O',
  '.O.OO...OOO.OOO.OOOO.O....OOO',
  'OOO..OO.O.O........OOOO..OO.O',
  'O.....OO.O...OOOO.O..O...OOO.',
  '.O..O.OO...OOO.OO.O.OO..OO.OO',
  'OOO..O..O..OOO..OOOOOO...O.OO',
  '.OOO..O.OO..O..O.OOOO.OOOOO..',
  '..O...O.OO....OOOOO.....O..O.',
  '.OOOOOO....O.O.OO..OO.O.OOOOO',
  '..OO..OO..OO...O..O...O..OO.O',
  '.......OO....O.O.O.O.OOO...O.',
]);

export function randomBoards(size: fc.Arbitrary<Size>): fc.Arbitrary<Board> {
  return size.chain(({ rows, cols }) => {
    const row = fc.array(fc.noBias(fc.boolean()), { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });
}

export function sizesUpTo(longest: number): fc.Arbitrary<Size> {
  const side = fc.integer({ min: 2, max: longest });
  return fc.record({ rows: side, cols: side });
}

/** Boards of 2 by 2 and up, square, wide and tall: one of each size, which is enough to try a call on. */
export function boards(): Cases<Board> {
  return {
    examples: [...SMALL_SIZES, ...LARGE_SIZES].flatMap((size) => fixedBoards(size, 1)),
    random: randomBoards(sizesUpTo(6)),
    simplify: simplerBoards,
  };
}

/** More of them, since one wrong neighbour shows on only about a third of all boards. */
export function boardsToStep(): Cases<Board> {
  const count = (size: Size): number =>
    area(size) <= 16 ? 5 : area(size) <= 40 ? 3 : area(size) <= 100 ? 2 : 1;
  const others = [...SMALL_SIZES, ...LARGE_SIZES, ...WIRING_SIZES].flatMap((size) =>
    fixedBoards(size, count(size)),
  );
  return { ...boards(), examples: [...BUSY_BOARDS, ...others] };
}

/** Boards one cell wide or high. */
export function thinBoards(): Cases<Board> {
  const length = fc.integer({ min: 1, max: 8 });
  const size = fc.oneof(
    length.map((cols) => ({ rows: 1, cols })),
    length.map((rows) => ({ rows, cols: 1 })),
  );
  return {
    examples: THIN_SIZES.flatMap((each) => (area(each) <= 3 ? everyBoard(each) : fixedBoards(each, 4))),
    random: randomBoards(size),
    simplify: simplerBoards,
  };
}

/** The cells to try an edit on: all of a small board, and the corners and some live cells of a large one. */
export function spotsToTry(board: Board): Position[] {
  const size = sizeOf(board);
  const live = positions(size).filter(({ row, col }) => board[row][col]);
  if (area(size) <= 9) return [...live, ...positions(size).filter(({ row, col }) => !board[row][col])];
  const corners = [0, size.rows - 1].flatMap((row) => [0, size.cols - 1].map((col) => ({ row, col })));
  return [...live.slice(live.length / 2).slice(0, 1), ...(area(size) > 50 ? corners.slice(-1) : corners)];
}

/** Boards with fewer rows, columns or live cells. One that is not thin never becomes so. */
export function* simplerBoards(board: Board): Generator<Board> {
  const size = sizeOf(board);
  const least = isThin(size) ? 1 : 2;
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

const TINY_BOARDS = sizes('2x2', '2x3', '3x2').flatMap(everyBoard);

/** Shrinking can stop at a board that no one step improves, so the tiniest boards are all tried after it. */
export function smallestLike(board: Board, showsIt: (board: Board) => boolean): Board {
  const weight = (each: Board): number => area(sizeOf(each)) * 100 + population(each);
  if (isThin(sizeOf(board))) return board;
  const smaller = TINY_BOARDS.filter((tiny) => weight(tiny) < weight(board));
  return smaller.sort((a, b) => weight(a) - weight(b)).find(showsIt) ?? board;
}
