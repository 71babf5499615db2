import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private table: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const line = [];
      for (let c = 0; c < cols; c++) line.push(new LifeCell());
      this.table.push(line);
    }
    const moves = [[0,1],[1,1],[1,0],[1,-1],[0,-1],[-1,-1],[-1,0],[-1,1]];
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const m of moves) {
          const r2 = r + m[0];
          const c2 = c + m[1];
          if (r2 > -1 && r2 < rows && c2 > -1 && c2 < cols) {
            this.table[r][c].addNeighbor(this.table[r2][c2]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    for (const line of this.table) {
      for (const cell of line) {
        let live = cell.getNeighbors().filter((n) => n.isAlive()).length;
        cell.fate = live == 3 || (cell.isAlive() && live == 2);
      }
    }
  }

  act(): void {
    for (const line of this.table) {
      for (const cell of line) {
        cell.act();
      }
    }
  }
}
