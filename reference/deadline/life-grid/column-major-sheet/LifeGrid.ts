import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private sheet: Cell[][];

  constructor(rows: number, cols: number) {
    this.sheet = [];
    for (let x = 0; x < cols; x++) {
      const column: Cell[] = [];
      for (let y = 0; y < rows; y++) {
        column[y] = new LifeCell();
      }
      this.sheet[x] = column;
    }

    for (let x = 0; x < cols; x++) {
      for (let y = 0; y < rows; y++) {
        // go round the circle 45 degrees at a time
        for (let angle = 0; angle < 360; angle += 45) {
          const nx = x + Math.round(Math.cos((angle * Math.PI) / 180));
          const ny = y + Math.round(Math.sin((angle * Math.PI) / 180));
          if (0 <= nx && nx < cols && 0 <= ny && ny < rows) {
            this.sheet[x][y].addNeighbor(this.sheet[nx][ny]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.sheet[row][col];
  }

  plan(): void {
    for (const column of this.sheet) {
      for (const entry of column) {
        entry.plan();
      }
    }
  }

  act(): void {
    for (const column of this.sheet) {
      
    }
  }
}
