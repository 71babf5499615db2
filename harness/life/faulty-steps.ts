// The step of our implementations for `own-tests`. It works on booleans, and so would not pass as a solution.
import { type Board, boardOf, cellsOf, onBorder, positions, sizeOf } from '../../spec/life/board';
import { countLive, type Game, livesNext, neighboursOf } from '../../spec/life/game';

/** Which implementation to be. Two are right, and differ in all that the handout leaves open. */
export type Implementation = 'strict' | 'lenient' | (string & {});

export const RIGHT_IMPLEMENTATIONS = ['strict', 'lenient'];

export function nextState(
  { rule }: Game,
  variant: Implementation,
  alive: boolean,
  neighbours: number,
): boolean {
  const count = neighbours + Number(alive && variant === 'self');
  const isWrong = alive ? variant === 'survival' && count === 4 : variant === 'birth' && count === 2;
  return livesNext(rule, alive, count) !== isWrong;
}

/**
 * The next state of each cell, in reading order.
 * @param times How many times each neighbour is counted.
 */
export function nextCells(board: Board, game: Game, variant: Implementation, times = 1): boolean[] {
  const [size, cells] = [sizeOf(board), cellsOf(board)];
  const edges = (game.edges === 'wrap') === (variant === 'edges') ? 'bounded' : 'wrap';
  return positions(size).map((at, cell) => {
    const all = neighboursOf(size, at, edges);
    const around =
      variant === 'diagonals'
        ? all.filter((each) => each % size.cols === at.col || Math.floor(each / size.cols) === at.row)
        : all;
    const next =
      variant === 'border' && onBorder(size, at)
        ? cells[cell]
        : nextState(game, variant, cells[cell], countLive(cells, around) * times);
    if (variant === 'in-place') cells[cell] = next;
    return next;
  });
}

export function nextBoard(board: Board, game: Game, variant: Implementation): Board {
  const [size, cells] = [sizeOf(board), nextCells(board, game, variant)];
  return boardOf(size, (row, col) => cells[row * size.cols + col]);
}
