import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private gridCells: LifeCell[][];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.gridCells = [];
    for (let down = 0; down < rows; down++) {
      this.gridCells.push([]);
      for (let across = 0; across < cols; across++) {
        this.gridCells[down].push(new LifeCell());
      }
    }
    for (let down = 0; down < rows; down++) {
      for (let across = 0; across < cols; across++) {
        const target = this.gridCells[down][across];
        this.addThree(target, down - 1, across);   // row above
        this.addOne(target, down, across - 1);     // left
        this.addOne(target, down, across + 1);     // right
        this.addThree(target, down + 1, across);   // row below
      }
    }
  }

  private addThree(target: Cell, down: number, across: number): void {
    this.addOne(target, down, across - 1);
    this.addOne(target, down, across);
    this.addOne(target, down, across + 1);
  }

  private addOne(target: Cell, down: number, across: number): void {
    if (down < 0 || down >= this.gridCells.length) return;
    if (across < 0 || across >= this.gridCells[0].length) return;
    target.addNeighbor(this.gridCells[down][across]);
  }

  cellAt(row: number, col: number): Cell {
    return this.gridCells[row][col];
  }

  plan(): void {
    for (const eachRow of this.gridCells) eachRow.forEach((eachOne) => eachOne.plan());
  }

  act(): void {
    for (const eachRow of this.gridCells) eachRow.forEach((eachOne) => eachOne.act());
  }
}
