// The inputs that try the rules: every way in which a cell and its eight neighbours can be.
import { type Board, fromPicture, population } from './board';
import { everyBoard } from './fixed-boards';
import { type Game, livesNext } from './game';

/** The 512 ways to fill a 3 by 3 square: 256 around a dead cell, and 256 around a live one. */
export const NEIGHBOURHOODS = everyBoard({ rows: 3, cols: 3 });

export const SQUARES_AROUND_LIVE = NEIGHBOURHOODS.filter((square) => square[1][1]);
export const SQUARES_AROUND_DEAD = NEIGHBOURHOODS.filter((square) => !square[1][1]);

/** One neighbourhood for each count of neighbours, around a live cell and around a dead one. */
export const ONE_OF_EACH_COUNT = [
  ...new Map(NEIGHBOURHOODS.map((each) => [`${each[1][1]}${population(each)}`, each])).values(),
];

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

/** Boards that have all 512 neighbourhoods among their inner cells. */
export function boardsWithEveryNeighbourhood(): Board[] {
  return [EVERY_NEIGHBOURHOOD];
}

/**
 * What has become of the inner cells that were alive, or of those that were dead. An inner cell is two or more cells
 * in from every edge, where no mistake about the edges can reach it.
 */
export function innerCellsThatWere(state: 'alive' | 'dead', start: Board, end: Board): boolean[] {
  const [wasAlive, states] = [state === 'alive', [] as boolean[]];
  for (let row = 2; row < start.length - 2; row++) {
    for (let col = 2; col < start[row].length - 2; col++) {
      if (start[row][col] === wasAlive) states.push(end[row]?.[col]);
    }
  }
  return states;
}

/** The states of the eight cells around the middle of a 3 by 3 square. */
export function statesAround(square: Board): boolean[] {
  return square[0].concat(square[1][0], square[1][2], square[2]);
}

/** Whether the middle of a 3 by 3 square is alive in the next generation. */
export function middleLivesNext(square: Board, { rule }: Game): boolean {
  return livesNext(rule, square[1][1], statesAround(square).filter(Boolean).length);
}
