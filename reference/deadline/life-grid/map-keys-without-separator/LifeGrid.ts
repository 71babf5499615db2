import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function key(row: number, col: number): string {
  return `${row}${col}`;
}

export class LifeGrid implements Grid {
  private readonly lookup = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.lookup.set(key(r, c), new LifeCell());
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let nr = r - 1; nr <= r + 1; nr++) {
          for (let nc = c - 1; nc <= c + 1; nc++) {
            const outside = nr < 0 || nc < 0 || nr >= rows || nc >= cols;
            if (outside || (nr === r && nc === c)) continue;
            this.cellAt(r, c).addNeighbor(this.cellAt(nr, nc));
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.lookup.get(key(row, col))!;
  }

  plan(): void {
    this.lookup.forEach((cell) => cell.plan());
  }

  act(): void {
    this.lookup.forEach((cell) => cell.act());
  }
}
