import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private content: Cell[][] = [];

  constructor(private width: number, private height: number) {
    this.populate();
    this.visit((cell, y, x) => this.connect(cell, y, x));
  }

  private populate(): void {
    for (let y = 0; y < this.height; y++) {
      this.content[y] = [];
      for (let x = 0; x < this.width; x++) {
        this.content[y][x] = new LifeCell();
      }
    }
  }

  private connect(cell: Cell, y: number, x: number): void {
    for (let n = 0; n < 9; n++) {
      if (n === 4) continue; // the middle
      const ny = y + Math.floor(n / 3) - 1;
      const nx = x + (n % 3) - 1;
      if (ny >= 0 && nx >= 0 && ny < this.height && nx < this.width) {
        cell.addNeighbor(this.content[ny][nx]);
      }
    }
  }

  private visit(fn: (cell: Cell, y: number, x: number) => void): void {
    this.content.forEach((row, y) => row.forEach((cell, x) => fn(cell, y, x)));
  }

  cellAt(row: number, col: number): Cell {
    return this.content[row][col];
  }

  plan(): void {
    this.visit((cell) => cell.plan());
  }

  act(): void {
    this.visit((cell) => cell.act());
  }
}
