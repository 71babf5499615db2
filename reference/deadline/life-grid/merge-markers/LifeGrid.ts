import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private content: Cell[][];

  constructor(rows: number, cols: number) {
    this.content = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    const inside = (r: number, c: number) => r > 0 && c > 0 && r < rows && c < cols;
    this.each((cell, r, c) => {
      for (let nr = r - 1; nr <= r + 1; nr++) {
        for (let nc = c - 1; nc <= c + 1; nc++) {
          if (inside(nr, nc) && this.content[nr][nc] !== cell) {
            cell.addNeighbor(this.content[nr][nc]);
          }
        }
      }
    });
  }

  private each(job: (cell: Cell, r: number, c: number) => void): void {
    this.content.forEach((line, r) => line.forEach((cell, c) => job(cell, r, c)));
  }

  cellAt(row: number, col: number): Cell {
    return this.content[row][col];
  }

  plan(): void {
    this.each((cell) => cell.plan());
  }

  act(): void {
    this.each((cell) => cell.act());
  }
}
