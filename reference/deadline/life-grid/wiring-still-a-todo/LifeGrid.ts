import type { Cell } from "./Cell.ts";
import type { Grid } from "./Grid.ts";
import { LifeCell } from "./LifeCell.ts";

export class LifeGrid implements Grid {
  private contents: Cell[][] = [];

  constructor(rows: number, cols: number) {
    this.createCells(rows, cols);
    this.connectCells(rows, cols);
  }

  private createCells(rows: number, cols: number): void {
    for (let r = 0; r < rows; ++r) {
      this.contents[r] = [];
      for (let c = 0; c < cols; ++c) {
        this.contents[r][c] = new LifeCell();
      }
    }
  }

  private connectCells(rows: number, cols: number): void {
    // TODO for each cell
    //   look at the 8 around it
    //   if it is on the board add it (corners??)
  }

  cellAt(row: number, col: number): Cell {
    return this.contents[row][col];
  }

  plan(): void {
    for (const row of this.contents) {
      for (const cell of row) cell.plan();
    }
  }

  act(): void {
    for (const row of this.contents) {
      for (const cell of row) cell.act();
    }
  }
}
