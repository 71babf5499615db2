import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const key = (r: number, c: number) => `${r},${c}`;

export class LifeGrid implements Grid {
  private lookup = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++)
      for (let c = 0; c < cols; c++)
        this.lookup.set(key(r, c), new LifeCell());

    for (let r = 0; r < rows; r++)
      for (let c = 0; c < cols; c++) {
        const keys = [
          key(r - 1, c - 1), key(r - 1, c), key(r - 1, c + 1),
          key(r, c - 1),                    key(r, c + 1),
          key(r + 1, c - 1), key(r + 1, c), key(r + 1, c + 1),
        ];
        for (const k of keys)
          if (this.lookup.has(k)) this.cellAt(r, c).addNeighbor(this.lookup.get(k)!);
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
