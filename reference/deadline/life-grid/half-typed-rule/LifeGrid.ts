import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

type Spot = { row: number; col: number; cell: Cell };

export class LifeGrid implements Grid {
  private spots: Spot[] = [];
  private perRow: number;

  constructor(rows: number, cols: number) {
    this.perRow = cols;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.spots.push({ row: row, col: col, cell: new LifeCell() });
      }
    }
    for (const one of this.spots) {
      for (const two of this.spots) {
        const closeRow = Math.abs(one.row - two.row) <= 1;
        const closeCol = Math.abs(one.col - two.col) <= 1;
        if (one != two && closeRow && closeCol) {
          one.cell.addNeighbor(two.cell);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.spots[row * this.perRow + col].cell;
  }

  plan(): void {
    for (const spot of this.spots) {
      spot.cell.plan();
    }
  }

  act(): void {
    for (const spot of this.spots) {
      spot.cell.act();
    }
  }
}
