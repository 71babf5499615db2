import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

class LifeGrid implements Grid {
  // a frame of nulls goes all the way around the real cells
  #framed: (Cell | null)[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows + 2; r++) {
      this.#framed.push(new Array(cols + 2).fill(null));
    }
    for (let r = 1; r <= rows; r++) {
      for (let c = 1; c <= cols; c++) {
        this.#framed[r][c] = new LifeCell();
      }
    }
    for (let r = 1; r <= rows; r++) {
      const [up, mid, down] = this.#framed.slice(r - 1, r + 2);
      for (let c = 1; c <= cols; c++) {
        const ring = [up[c], mid[c + 1], down[c], mid[c - 1]];
        for (const other of ring) {
          if (other !== null) mid[c]!.addNeighbor(other);
        }
      }
    }
  }

  *#all(): Generator<Cell> {
    for (const line of this.#framed) {
      for (const cell of line) {
        if (cell !== null) yield cell;
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.#framed[row + 1][col + 1]!;
  }

  plan(): void {
    for (const cell of this.#all()) cell.plan();
  }

  act(): void {
    for (const cell of this.#all()) cell.act();
  }
}

export { LifeGrid };
