import type { Cell } from './Cell.ts';
import type { Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

export class LifeGrid implements Grid {
  private pixels: Cell[][] = [];

  constructor(width: number, height: number) {
    for (let y = 0; y < height; y++) {
      const line = [];
      for (let x = 0; x < width; x++) line.push(new LifeCell());
      this.pixels.push(line);
    }

    const inside = (x: number, y: number) => 0 <= x && x < width && 0 <= y && y < height;

    this.visit((cell, x, y) => {
      for (let n = 0; n < 9; n++) {
        if (n === 4) continue; // the middle of the 3x3
        const x2 = x + (n % 3) - 1;
        const y2 = y + Math.floor(n / 3) - 1;
        if (inside(x2, y2)) cell.addNeighbor(this.pixels[y2][x2]);
      }
    });
  }

  private visit(fn: (cell: Cell, x: number, y: number) => void) {
    this.pixels.forEach((line, y) => line.forEach((cell, x) => fn(cell, x, y)));
  }

  cellAt(row: number, col: number): Cell {
    return this.pixels[row][col];
  }

  plan(): void {
    this.visit(cell => cell.plan());
  }

  act(): void {
    this.visit(cell => cell.act());
  }
}
