import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private readonly field: Cell[][] = [];

  constructor(
    readonly rows: number,
    readonly cols: number,
  ) {
    for (let r = 0; r < rows; r++) {
      this.field[r] = [];
      for (let c = 0; c < cols; c++) this.field[r][c] = new LifeCell();
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const other of this.surrounding(r, c)) this.field[r][c].addNeighbor(other);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  plan(): void {
    for (const line of this.field) {
      for (const cell of line) cell.plan();
    }
  }

  act(): void {
    const crowded: Cell[] = [];
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        const live = this.surrounding(r, c).filter((other) => other.isAlive()).length;
        if (live > 3) crowded.push(this.field[r][c]);
      }
    }
    for (const line of this.field) {
      for (const cell of line) cell.act();
    }
    for (const cell of crowded) cell.die();
  }

  private surrounding(row: number, col: number): Cell[] {
    const found: Cell[] = [];
    for (let r = row - 1; r < row + 2; r++) {
      if (r < 0 || r === this.rows) continue;
      for (let c = col - 1; c < col + 2; c++) {
        if (c < 0 || c === this.cols) continue;
        if (r !== row || c !== col) found.push(this.field[r][c]);
      }
    }
    return found;
  }
}
