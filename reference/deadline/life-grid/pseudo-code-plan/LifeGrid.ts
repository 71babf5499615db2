import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

type Spot = { row: number; col: number; cell: Cell };

export class LifeGrid implements Grid {
  private spots: Spot[] = [];
  private across: number;

  constructor(rows: number, cols: number) {
    this.across = cols;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.spots.push({ row, col, cell: new LifeCell() });
      }
    }
    for (const a of this.spots) {
      for (const b of this.spots) {
        if (a !== b && Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1) {
          a.cell.addNeighbor(b.cell);
          b.cell.addNeighbor(a.cell);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.spots[row * this.across + col].cell;
  }

  plan(): void {
    for (const { cell } of this.spots) cell.plan();
  }

  act(): void {
    for (const { cell } of this.spots) cell.act();
  }
}
