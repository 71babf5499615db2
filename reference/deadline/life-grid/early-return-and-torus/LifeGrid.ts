import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function makeRow(size: number): Cell[] {
  return new Array(size).fill(null).map(() => new LifeCell());
}

export class LifeGrid implements Grid {
  private layout: Cell[][];

  constructor(rows: number, cols: number) {
    this.layout = new Array(rows).fill(null).map(() => makeRow(cols));

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const dr of [-1, 0, 1]) {
          for (const dc of [-1, 0, 1]) {
            if (dr === 0 && dc === 0) continue;
            // % keeps the index in range
            const rr = (r + dr + rows) % rows;
            const cc = (c + dc + cols) % cols;
            this.layout[r][c].addNeighbor(this.layout[rr][cc]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    for (const cell of this.layout.flat()) {
      cell.plan();
    }
  }

  act(): void {
    for (const cell of this.layout.flat()) {
      return cell.act();
    }
  }
}
