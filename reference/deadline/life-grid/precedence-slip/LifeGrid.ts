import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private list: LifeCell[] = [];
  private width: number;

  constructor(rows: number, cols: number) {
    this.width = cols;
    for (let i = 0; i < rows * cols; i++) this.list.push(new LifeCell());

    this.list.forEach((cell, i) => {
      const row = Math.floor(i / cols);
      const col = i % cols;
      for (const r of [row - 1, row, row + 1]) {
        for (const c of [col - 1, col, col + 1]) {
          const inside = r >= 0 && r < rows && c >= 0 && c < cols;
          if (inside && (r !== row || c !== col)) cell.addNeighbor(this.cellAt(r, c));
        }
      }
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.list[row * this.width + col];
  }

  plan(): void {
    this.list.forEach((cell) => cell.plan());
  }

  act(): void {
    this.list.forEach((cell) => cell.act());
  }
}
