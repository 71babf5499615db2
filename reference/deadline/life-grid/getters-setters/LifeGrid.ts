import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private table: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.table.push([]);
      for (let c = 0; c < cols; c++) {
        this.table[r].push(new LifeCell());
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.setNeighbors(r, c);
      }
    }
  }

  getRows(): number {
    return this.table.length;
  }

  getCols(): number {
    return this.table[0].length;
  }

  private setNeighbors(r: number, c: number): void {
    for (let i = r - 1; i < r + 2; i++) {
      if (i < 0 || i == this.getRows()) continue;
      for (let j = c - 1; j < c + 2; j++) {
        if (j < 0 || j == this.getCols()) continue;
        if (i == r && j == c) continue;
        this.table[r][c].addNeighbor(this.table[i][j]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.getRows(); r++) {
      for (let c = 0; c < this.getCols(); c++) {
        let cell = this.table[r][c];
        let num = cell.getNeighbors().filter((n) => n.isAlive()).length;
        if (cell.isAlive()) {
          cell.setNext(num == 2 || num == 3);
        } else {
          cell.setNext(num == 3);
        }
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.getRows(); r++) {
      for (let c = 0; c < this.getCols(); c++) {
        this.table[r][c].act();
      }
    }
  }
}
