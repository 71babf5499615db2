import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  private allRows: Cell[][] = [];

  constructor(rows: number, cols: number) {
    let temp: Cell[] = [];
    for (let r = 0; r < rows; r++) {
      temp.length = 0; // start a new row
      for (let c = 0; c < cols; c++) {
        temp.push(new LifeCell());
      }
      this.allRows.push(temp);
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.allRows[r][c];
        const up = r > 0, down = r < rows - 1, left = c > 0, right = c < cols - 1;
        if (up) { me.addNeighbor(this.allRows[r - 1][c]); }
        if (down) { me.addNeighbor(this.allRows[r + 1][c]); }
        if (left) { me.addNeighbor(this.allRows[r][c - 1]); }
        if (right) { me.addNeighbor(this.allRows[r][c + 1]); }
        if (up && left) { me.addNeighbor(this.allRows[r - 1][c - 1]); }
        if (up && right) { me.addNeighbor(this.allRows[r - 1][c + 1]); }
        if (down && left) { me.addNeighbor(this.allRows[r + 1][c - 1]); }
        if (down && right) { me.addNeighbor(this.allRows[r + 1][c + 1]); }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return (this.allRows[row][col]);
  }

  plan(): void {
    for (const row of this.allRows) { for (const x of row) { x.plan(); } }
  }

  act(): void {
    for (const row of this.allRows) { for (const x of row) { x.act(); } }
  }

}
