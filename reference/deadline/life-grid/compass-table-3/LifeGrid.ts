import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const COMPASS = [
  [-1, 0], // N
  [-1, 1], // NE
  [0, 1], // E
  [1, 1], // SE
  [1, 0], // S
  [1, 1], // SW
  [0, -1], // W
  [-1, -1], // NW
];

export class LifeGrid implements Grid {
  private cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const line: Cell[] = [];
      for (let c = 0; c < cols; c++) line.push(new LifeCell());
      this.cells.push(line);
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const [dr, dc] of COMPASS) {
          const other = this.cells[r + dr]?.[c + dc];
          if (other) this.cells[r][c].addNeighbor(other);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const cell of this.cells.flat()) cell.plan();
  }

  act(): void {
    for (const cell of this.cells.flat()) cell.act();
  }
}
