import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private dish: Cell[][] = [];

  constructor(private numRows: number, private numCols: number) {
    for (let r = 0; r < numRows; r++) {
      this.dish[r] = [];
      for (let c = 0; c < numCols; c++) this.dish[r].push(new LifeCell());
    }
    for (let r = 0; r < numRows; r++) {
      for (let c = 0; c < numCols; c++) {
        for (const n of this.getAround(r, c)) this.dish[r][c].addNeighbor(n);
      }
    }
  }

  private getAround(r: number, c: number): Cell[] {
    const out: Cell[] = [];
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if (this.dish[i]?.[j] && !(i === r && j === c)) out.push(this.dish[i][j]);
      }
    }
    return out;
  }

  cellAt(row: number, col: number): Cell {
    return this.dish[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        const count = this.getAround(r, c).filter(n => n.isAlive()).length;
        if (count < 2) {
          this.dish[r][c].die(); // loneliness
        }
        this.dish[r][c].plan();
      }
    }
  }

  act(): void {
    for (const row of this.dish) row.forEach(cell => cell.act());
  }
}
