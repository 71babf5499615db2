import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// compiles but I didn't get to run it
export class LifeGrid implements Grid {
  private dish: Cell[][];

  constructor(rows: number, cols: number) {
    this.dish = [];
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.dish[row][col] = new LifeCell();
      }
    }

    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (let v = row - 1; v <= row + 1; v++) {
          for (let u = col - 1; u <= col + 1; u++) {
            if (v === row && u === col) continue;
            if (v < 0 || v >= rows) continue;
            if (u < 0 || u > cols) continue;
            this.dish[row][col].addNeighbor(this.dish[v][u]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.dish[row][col];
  }

  plan(): void {
    this.dish.forEach((row) => {
      row.forEach((cell) => cell.plan());
    });
  }

  act(): void {
    this.dish.forEach((row) => {
      row.forEach((cell) => cell.act());
    });
  }
}
