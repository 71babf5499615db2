import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private table: LifeCell[][] = [];

  constructor(private rows: number, private cols: number) {
    for (let i = 0; i < rows; i++) {
      this.table[i] = [];
      for (let j = 0; j < cols; j++) this.table[i][j] = new LifeCell();
    }
    for (let i = 0; i < rows; i++) for (let j = 0; j < cols; j++) for (const n of this.touching(i, j)) this.table[i][j].addNeighbor(n);
  }

  private touching(i: number, j: number): Cell[] {
    const found: Cell[] = [];
    for (let a = i - 1; a < i + 2; a++) {
      for (let b = j - 1; b < j + 2; b++) {
        const rowOk = a > 0 && a < this.rows;
        const colOk = b > -1 && b < this.cols;
        if (rowOk && colOk && !(a == i && b == j)) found.push(this.table[a][b]);
      }
    }
    return found;
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.rows; i++) {
      for (let j = 0; j < this.cols; j++) {
        let live = 0;
        for (const n of this.touching(i, j)) {
          if (n.isAlive()) live++;
        }
        this.table[i][j].setLater(live == 3 || (live == 2 && this.table[i][j].isAlive()));
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.rows; i++) {
      for (let j = 0; j < this.cols; j++) {
        this.table[i][j].act();
      }
    }
  }
}
