import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

interface Spot {
  row: number;
  col: number;
  cell: Cell;
}

export class LifeGrid implements Grid {
  private spots: Spot[] = [];
  private perRow: number;

  constructor(rows: number, cols: number) {
    this.perRow = cols;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.spots.push({ row, col, cell: new LifeCell() });
      }
    }
    for (const one of this.spots) {
      for (const two of this.spots) {
        const distance = Math.max(Math.abs(one.row - two.row), Math.abs(one.col - two.col));
        if (distance === 1) {
          one.cell.addNeighbor(two.cell);
          two.cell.addNeighbor(one.cell);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.spots[row * this.perRow + col].cell;
  }

  plan(): void {
    for (const { cell } of this.spots) cell.plan();
  }

  act(): void {
    for (const { cell } of this.spots) cell.act();
  }
}
