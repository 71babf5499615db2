// Boards that are tried under every seed, so that no verdict rests on luck.
import fc from 'fast-check';
import { area, boardOf, fromPicture, indexOf, placed, population, type Board, type Size } from './board';

/** The board on which the rules are tried. Its centre is two cells in from every edge. */
export const FIVE_BY_FIVE: Size = { rows: 5, cols: 5 };
export const CENTRE = indexOf(FIVE_BY_FIVE, { row: 2, col: 2 });

export function sizesNamed(...written: string[]): Size[] {
  return written.map((size) => size.split('x').map(Number)).map(([rows, cols]) => ({ rows, cols }));
}

const boardsBySize = new Map<string, Board[]>();

/** Random-looking boards that are the same under every seed. Most are near the density where Life is busiest. */
export function fixedBoards(size: Size, count: number): Board[] {
  const key = `${size.rows}x${size.cols}`;
  const known = boardsBySize.get(key) ?? [];
  boardsBySize.set(key, known);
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

export const BUSY_BOARDS = fixedBoards(FIVE_BY_FIVE, 14);

/** Every board of a size, the emptiest first. */
export function everyBoard(size: Size): Board[] {
  return Array.from({ length: 2 ** area(size) }, (_, bits) =>
    boardOf(size, (row, col) => ((bits >> indexOf(size, { row, col })) & 1) === 1),
  ).sort((a, b) => population(a) - population(b));
}

/** The 512 ways to fill a 3 by 3 square: 256 around a dead cell, and 256 around a live one. */
export const NEIGHBOURHOODS = everyBoard({ rows: 3, cols: 3 });

export function inTheCentre(neighbourhood: Board): Board {
  return placed(neighbourhood, FIVE_BY_FIVE, { row: 1, col: 1 });
}

/**
 * A square board on which each of the 512 neighbourhoods occurs two or more cells in from every edge, in a
 * fifteenth of the cells that 512 boards would take. It was found by search, and a test checks it.
 */
export const EVERY_NEIGHBOURHOOD = fromPicture([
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

/** One neighbourhood for each count of neighbours, around a live cell and around a dead one. */
export const ONE_OF_EACH_COUNT = [
  ...new Map(NEIGHBOURHOODS.map((each) => [`${each[1][1]}${population(each)}`, each])).values(),
];

/** Boards to run for several generations. */
export const BOARDS_TO_RUN = fixedBoards({ rows: 6, cols: 6 }, 6);

/** Orders boards by their size, and then by their live cells. */
export function weightOf(board: Board): number {
  return board.length * board[0].length * 100 + population(board);
}
