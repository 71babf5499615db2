import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private field: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    // cells first
    for (let r = 0; r < rows; r++) {
      this.field.push([]);
      for (let c = 0; c < cols; c++) this.field[r].push(new LifeCell());
    }
    // then neighbors
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let v = -1; v <= 1; v++) {
          for (let h = -1; h <= 1; h++) {
            if (v == 0 || h == 0) continue;
            if (r + v < 0 || r + v > rows - 1) continue;
            if (c + h < 0 || c + h > cols - 1) continue;
            this.field[r][c].addNeighbor(this.field[r + v][c + h]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  plan(): void {
    for (let row of this.field) {
      for (let cell of row) {
        let x = 0;
        for (let n of cell.getNeighbors()) {
          if (n.isAlive()) x++;
        }
        cell.setFate(x == 3 || (x == 2 && cell.isAlive()));
      }
    }
  }

  act(): void {
    for (let row of this.field) {
      for (let cell of row) {
        cell.act();
      }
    }
  }
}
