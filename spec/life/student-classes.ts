// Short ways to fill and read a student's board or grid, through its public methods.
import fc from 'fast-check';
import { blank, type Board, liveCells, type Size } from './board';
import { statesAround } from './neighbourhoods';

/** As much of a `LifeGrid` as these functions use. */
export interface GridOfCells {
  cellAt(row: number, col: number): { isAlive(): boolean; toggle(): void };
}

/** What a `LifeBoard` of this size shows. */
export function stateOf(board: { getState(state: Board): void }, { rows, cols }: Size): Board {
  const shown = blank(rows, cols);
  board.getState(shown);
  return shown;
}

/** What a `LifeGrid` of this size shows. */
export function stateOfGrid(grid: GridOfCells, { rows, cols }: Size): Board {
  const shown = blank(rows, cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) if (grid.cellAt(row, col).isAlive()) shown[row][col] = true;
  }
  return shown;
}

/** A new `LifeGrid` on which the live cells of a pattern have been toggled. */
export function gridShowing<Grid extends GridOfCells>(
  LifeGrid: new (rows: number, cols: number) => Grid,
  pattern: Board,
): Grid {
  const grid = new LifeGrid(pattern.length, pattern[0].length);
  for (const { row, col } of liveCells(pattern)) grid.cellAt(row, col).toggle();
  return grid;
}

/** A `Cell` that is no `LifeCell`: it has the interface, and nothing else to look at. */
export class PlainCell {
  #alive: boolean;

  constructor(alive: boolean) {
    this.#alive = alive;
  }

  isAlive(): boolean {
    return this.#alive;
  }

  toggle(): void {
    this.#alive = !this.#alive;
  }

  die(): void {
    this.#alive = false;
  }

  addNeighbor(): void {}

  plan(): void {}

  act(): void {}

  /** How it is written in feedback. */
  [fc.toStringMethod](): string {
    return `{ isAlive: () => ${this.#alive} } as LifeCell`;
  }
}

/** A new `LifeCell` with no grid, as the middle of a 3 by 3 square whose other cells are `PlainCell`s. */
export function cellAmong<Cell extends { toggle(): void; addNeighbor(neighbour: PlainCell): void }>(
  LifeCell: new () => Cell,
  square: Board,
): Cell {
  const cell = new LifeCell();
  if (square[1][1]) cell.toggle();
  for (const alive of statesAround(square)) cell.addNeighbor(new PlainCell(alive));
  return cell;
}
