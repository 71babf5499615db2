import { Cell } from './Cell.js';
import { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

interface Spot {
  row: number;
  col: number;
  cell: Cell;
}

function touching(a: Spot, b: Spot): boolean {
  const dy = Math.abs(a.row - b.row);
  const dx = Math.abs(a.col - b.col);
  return dy + dx === 1;
}

export class LifeGrid implements Grid {
  private spots: Spot[][] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.spots[row] = Array.from({ length: cols }, (_, col) => ({ row, col, cell: new LifeCell() }));
    }
    for (let row = 0; row < rows; row++) {
      const candidates = this.spots.slice(Math.max(row - 1, 0), row + 2).flat();
      for (const spot of this.spots[row]) {
        for (const other of candidates) {
          if (touching(spot, other)) {
            spot.cell.addNeighbor(other.cell);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.spots[row][col].cell;
  }

  plan(): void {
    for (const { cell } of this.spots.flat()) {
      cell.plan();
    }
  }

  act(): void {
    for (const { cell } of this.spots.flat()) {
      cell.act();
    }
  }
}
