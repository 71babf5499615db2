import type { Cell } from './Cell.ts';
import type { Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

const FORWARD = [[0, 1], [1, -1], [1, 0], [1, 1]];

export class LifeGrid implements Grid {
  readonly #list: LifeCell[];

  constructor(private readonly cols: number, private readonly rows: number) {
    this.#list = Array.from({ length: rows * cols }, () => new LifeCell());
    this.#list.forEach((cell, i) => {
      for (const [dr, dc] of FORWARD) {
        const r = Math.floor(i / cols) + dr;
        const c = (i % cols) + dc;
        if (r >= rows || c < 0 || c >= cols) continue;
        const other = this.#list[r * cols + c];
        cell.addNeighbor(other);
        other.addNeighbor(cell);
      }
    });
  }

  cellAt(row: number, col: number): Cell { return this.#list[row * this.cols + col]; }
  plan(): void { this.#list.forEach((cell) => cell.plan()); }
  act(): void { this.#list.forEach((cell) => cell.act()); }
}
