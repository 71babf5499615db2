import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/**
 * The whole world.
 */
export class LifeGrid implements Grid {
  private _cells: Cell[][];

  constructor(rows: number, cols: number) {
    this._cells = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const i of [-1, 0, 1]) {
          for (const j of [-1, 0, 1]) {
            if (i === 0 && j === 0) continue;
            // modulo keeps the index inside the array
            const nr = (r + i + rows) % rows;
            const nc = (c + j + cols) % cols;
            this._cells[r][c].addNeighbor(this._cells[nr][nc]);
          }
        }
      }
    }
  }

  /** @returns the cell in that spot */
  cellAt(row: number, col: number): Cell {
    return this._cells[row][col];
  }

  /** Everyone plans. */
  plan(): void {
    this._cells.flat().forEach((cell) => cell.plan());
  }

  /** Everyone moves on a generation. */
  act(): void {
    this._cells.flat().forEach((cell) => {
      // make sure the plan is up to date first
      cell.plan();
      cell.act();
    });
  }
}
