import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private height = 0;
  private width = 0;
  private myCells: Cell[][];

  constructor(rows: number, cols: number) {
    this.myCells = this.makeCells(rows, cols);
    this.connectAll();
    this.height = rows;
    this.width = cols;
  }

  private makeCells(rows: number, cols: number): Cell[][] {
    let made: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      made.push([]);
      for (let c = 0; c < cols; c++) made[r].push(new LifeCell());
    }
    return made;
  }

  private connectAll(): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) this.connectOne(r, c);
    }
  }

  private connectOne(r: number, c: number): void {
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if (this.exists(i, j) && !(i === r && j === c)) this.cellAt(r, c).addNeighbor(this.cellAt(i, j));
      }
    }
  }

  private exists(r: number, c: number): boolean {
    return r > -1 && c > -1 && r < this.height && c < this.width;
  }

  cellAt(row: number, col: number): Cell {
    return this.myCells[row][col];
  }

  plan(): void {
    this.myCells.flat().forEach((each) => each.plan());
  }

  act(): void {
    this.myCells.flat().forEach((each) => each.act());
  }
}
