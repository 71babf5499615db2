import { boardOf, contains, indexOf, positions, sizeOf, type Board, type Position, type Size } from './board';

/** The numbers of live neighbours with which a dead cell is born, and a live one survives. */
export interface Rule {
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

export const CONWAY: Rule = { birth: [3], survival: [2, 3] };

const DIRECTIONS: readonly Position[] = [-1, 0, 1]
  .flatMap((row) => [-1, 0, 1].map((col) => ({ row, col })))
  .filter(({ row, col }) => row !== 0 || col !== 0);

export function livesNext(rule: Rule, alive: boolean, count: number): boolean {
  return (alive ? rule.survival : rule.birth).includes(count);
}

/** The eight places around a cell, on the board or not. */
export function placesAround({ row, col }: Position): Position[] {
  return DIRECTIONS.map((step) => ({ row: row + step.row, col: col + step.col }));
}

/** The numbers of the cells around a cell, in reading order. */
export function neighboursOf(size: Size, at: Position): number[] {
  return placesAround(at)
    .filter((place) => contains(size, place))
    .map((place) => indexOf(size, place));
}

const wirings = new Map<string, number[][]>();

/** `neighboursOf` each cell of a board, in reading order. */
export function rightWiring(size: Size): readonly (readonly number[])[] {
  const key = `${size.rows}x${size.cols}`;
  const wiring = wirings.get(key) ?? positions(size).map((at) => neighboursOf(size, at));
  wirings.set(key, wiring);
  return wiring;
}

export function liveNeighbours(board: Board, row: number, col: number): number {
  let count = board[row][col] ? -1 : 0;
  for (let r = Math.max(row - 1, 0); r <= row + 1 && r < board.length; r++) {
    const cells = board[r];
    for (let c = Math.max(col - 1, 0); c <= col + 1 && c < cells.length; c++) if (cells[c]) count++;
  }
  return count;
}

export function nextGeneration(board: Board, rule: Rule): Board {
  return boardOf(sizeOf(board), (row, col) =>
    livesNext(rule, board[row][col], liveNeighbours(board, row, col)),
  );
}
