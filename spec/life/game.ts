import { blank, type Board, cellsOf, liveCells, type Position, type Size, sizeOf } from './board';

/** The numbers of live neighbours with which a dead cell is born, and a live one survives. */
export interface Rule {
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

/** Whether nothing lies beyond an edge, or the opposite edge does. */
export type Edges = 'bounded' | 'wrap';

export interface Game {
  readonly rule: Rule;
  readonly edges: Edges;
}

export const CONWAY: Game = { rule: { birth: [3], survival: [2, 3] }, edges: 'bounded' };

/** The game that is being graded. The grader sets it to the rubric's `rule` and `edges` before a test is loaded. */
export const game: Game = { ...CONWAY };

/** The steps from a cell to the eight places around it, in reading order. */
export const DIRECTIONS: readonly Position[] = [-1, 0, 1]
  .flatMap((row) => [-1, 0, 1].map((col) => ({ row, col })))
  .filter(({ row, col }) => row !== 0 || col !== 0);

export function livesNext(rule: Rule, alive: boolean, count: number): boolean {
  return (alive ? rule.survival : rule.birth).includes(count);
}

/** The numbers of the cells around a cell. */
export function neighboursOf({ rows, cols }: Size, at: Position, edges: Edges): number[] {
  const neighbours: number[] = [];
  for (const step of DIRECTIONS) {
    const row = at.row + step.row;
    const col = at.col + step.col;
    const isOnBoard = row >= 0 && row < rows && col >= 0 && col < cols;
    if (isOnBoard || edges === 'wrap') neighbours.push(((row + rows) % rows) * cols + ((col + cols) % cols));
  }
  return neighbours;
}

/** How many of the numbered cells are alive. One that is listed twice is counted twice. */
export function countLive(cells: readonly boolean[], numbers: readonly number[]): number {
  let count = 0;
  for (const number of numbers) if (cells[number]) count++;
  return count;
}

export function liveNeighbours(board: Board, at: Position, edges: Edges): number {
  return countLive(cellsOf(board), neighboursOf(sizeOf(board), at, edges));
}

/** For each cell in reading order, how many of its neighbours are alive. @param counted Gets the cells that have any. */
export function liveNeighbourCounts(board: Board, edges: Edges, counted: number[] = []): number[] {
  const { rows, cols } = sizeOf(board);
  const counts = new Array<number>(rows * cols).fill(0);
  for (const { row, col } of liveCells(board)) {
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) {
        const isNeighbour =
          (r !== row || c !== col) && (edges === 'wrap' || (r >= 0 && r < rows && c >= 0 && c < cols));
        const cell = ((r + rows) % rows) * cols + ((c + cols) % cols);
        if (isNeighbour && ++counts[cell] === 1) counted[counted.length] = cell;
      }
    }
  }
  return counts;
}

/** The model of the game. It looks only at live cells and their neighbours, since no rule gives birth at 0. */
export function nextGeneration(board: Board, { rule, edges }: Game): Board {
  const { rows, cols } = sizeOf(board);
  const near = rule.survival.includes(0) ? liveCells(board).map(({ row, col }) => row * cols + col) : [];
  const counts = liveNeighbourCounts(board, edges, near);
  const next = blank(rows, cols);
  const [born, survives] = [false, true].map((alive) => COUNTS.map((count) => livesNext(rule, alive, count)));
  for (const cell of near) {
    const col = cell % cols;
    const row = (cell - col) / cols;
    next[row][col] = (board[row][col] ? survives : born)[counts[cell]];
  }
  return next;
}

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** On a smaller board that wraps around, a cell would have one neighbour twice, or itself. */
export function shortestSide(edges: Edges): number {
  return edges === 'wrap' ? 3 : 1;
}

export function isConway({ rule, edges }: Game): boolean {
  return (
    JSON.stringify([rule.birth, rule.survival, edges]) ===
    JSON.stringify([CONWAY.rule.birth, CONWAY.rule.survival, CONWAY.edges])
  );
}
