import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/**
 * The whole board.
 */
export class LifeGrid implements Grid {
  #cells: LifeCell[][] = [];

  /** Builds the board and links it. */
  constructor(width: number, height: number) {
    for (let y = 0; y < height; y++) {
      const line: LifeCell[] = [];
      for (let x = 0; x < width; x++) {
        line.push(new LifeCell());
      }
      this.#cells.push(line);
    }
    this.#link();
  }

  #link(): void {
    for (const [y, line] of this.#cells.entries()) {
      for (const [x, cell] of line.entries()) {
        const above = this.#cells[y - 1] ?? [];
        const below = this.#cells[y + 1] ?? [];
        const candidates = [above[x - 1], above[x], above[x + 1], line[x - 1], line[x + 1], below[x - 1], below[x], below[x + 1]];
        for (const other of candidates) {
          if (other !== undefined) cell.addNeighbor(other);
        }
      }
    }
  }

  /** @returns the cell there */
  cellAt(row: number, col: number): Cell {
    return this.#cells[row][col];
  }

  /** Plans all cells. */
  plan(): void {
    for (const cell of this.#cells.flat()) cell.plan();
  }

  /** Updates all cells. */
  act(): void {
    for (const cell of this.#cells.flat()) cell.act();
  }
}
