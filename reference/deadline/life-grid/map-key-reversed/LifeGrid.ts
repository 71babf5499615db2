import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private lookup = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.lookup.set(`${r},${c}`, new LifeCell());
      }
    }

    for (const [key, cell] of this.lookup) {
      const [r, c] = key.split(',').map(Number);
      for (const i of [r - 1, r, r + 1]) {
        for (const j of [c - 1, c, c + 1]) {
          const other = this.lookup.get(`${i},${j}`);
          if (other && other !== cell) cell.addNeighbor(other);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.lookup.get(`${col},${row}`)!;
  }

  plan(): void {
    this.lookup.forEach((cell) => cell.plan());
  }

  act(): void {
    this.lookup.forEach((cell) => cell.act());
  }
}
