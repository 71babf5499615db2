import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = Array.from({ length: rows }, () => []);
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.cells[r][c] = new LifeCell();
        this.link(r, c);
      }
    }
  }

  private link(r: number, c: number): void {
    for (const i of [r - 1, r, r + 1]) {
      for (const j of [c - 1, c, c + 1]) {
        if (i === r && j === c) continue;
        // undefined means it is off the board
        const other = this.cells[i]?.[j];
        if (other) this.cells[r][c].addNeighbor(other);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.cells.map((row) => row.map((cell) => cell.plan()));
  }

  act(): void {
    this.cells.map((row) => row.map((cell) => cell.act()));
  }
}
