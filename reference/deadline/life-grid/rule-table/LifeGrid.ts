import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function* positions(rows: number, cols: number): Generator<[number, number]> {
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      yield [r, c];
    }
  }
}

export class LifeGrid implements Grid {
  private static store: Cell[][] = [];
  private readonly size: [number, number];

  constructor(rows: number, cols: number) {
    this.size = [rows, cols];
    for (const [r, c] of positions(rows, cols)) {
      if (c === 0) LifeGrid.store[r] = [];
      LifeGrid.store[r][c] = new LifeCell();
    }
    for (const [r, c] of positions(rows, cols)) {
      for (const [i, j] of positions(3, 3)) {
        const nr = r + i - 1;
        const nc = c + j - 1;
        const inside = 0 <= nr && nr < rows && 0 <= nc && nc < cols;
        if (inside && !(i === 1 && j === 1)) {
          this.cellAt(r, c).addNeighbor(this.cellAt(nr, nc));
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.store[row][col];
  }

  plan(): void {
    for (const [r, c] of positions(...this.size)) this.cellAt(r, c).plan();
  }

  act(): void {
    for (const [r, c] of positions(...this.size)) this.cellAt(r, c).act();
  }
}
