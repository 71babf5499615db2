import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private byKey = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.byKey.set(`${r}:${c}`, new LifeCell());
      }
    }
    for (const [key, cell] of this.byKey) {
      const [r, c] = key.split(':').map(Number);
      for (let a = -1; a <= 1; a++) {
        for (let b = -1; b <= 1; b++) {
          const buddy = this.byKey.get(`${r + a}:${c + b}`);
          if (buddy && buddy !== cell) cell.addNeighbor(buddy);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.byKey.get(`${row}:${col}`)!;
  }

  plan(): void {
    this.byKey.forEach((cell) => cell.plan());
  }

  act(): void {
    this.byKey.forEach((cell) => cell.act());
  }
}
