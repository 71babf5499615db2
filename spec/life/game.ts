import { boardOf, cellsOf, positions, sizeOf, type Board, type Position, type Size } from './board';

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

/** For each cell in reading order, the numbers of its neighbours. */
export type NeighbourMap = readonly (readonly number[])[];

/** The steps from a cell to the eight places around it, in reading order. */
export const DIRECTIONS: readonly Position[] = [-1, 0, 1]
  .flatMap((row) => [-1, 0, 1].map((col) => ({ row, col })))
  .filter(({ row, col }) => row !== 0 || col !== 0);

export function livesNext(rule: Rule, alive: boolean, count: number): boolean {
  return (alive ? rule.survival : rule.birth).includes(count);
}

/** The numbers of the cells around a cell. This is the one definition of a neighbour. */
export function neighboursOf({ rows, cols }: Size, at: Position, edges: Edges): number[] {
  const neighbours: number[] = [];
  for (const step of DIRECTIONS) {
    const [row, col] = [at.row + step.row, at.col + step.col];
    const isOnBoard = row >= 0 && row < rows && col >= 0 && col < cols;
    if (isOnBoard || edges === 'wrap') neighbours.push(((row + rows) % rows) * cols + ((col + cols) % cols));
  }
  return neighbours;
}

/** The checks come back to the same few sizes again and again. */
const knownMaps = new Map<string, NeighbourMap>();
const MOST_KNOWN_MAPS = 200;

export function neighbourMap(size: Size, edges: Edges): NeighbourMap {
  const key = `${size.rows}x${size.cols} ${edges}`;
  if (knownMaps.size > MOST_KNOWN_MAPS) knownMaps.clear();
  if (!knownMaps.has(key)) {
    knownMaps.set(
      key,
      positions(size).map((at) => neighboursOf(size, at, edges)),
    );
  }
  return knownMaps.get(key) as NeighbourMap;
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

export function nextGeneration(board: Board, { rule, edges }: Game): Board {
  const [size, cells] = [sizeOf(board), cellsOf(board)];
  const neighbours = neighbourMap(size, edges);
  return boardOf(size, (row, col) =>
    livesNext(rule, board[row][col], countLive(cells, neighbours[row * size.cols + col])),
  );
}

/** On a smaller board that wraps around, a cell would have one neighbour twice, or itself. */
export function shortestSide(edges: Edges): number {
  return edges === 'wrap' ? 3 : 1;
}
