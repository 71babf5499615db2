import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private pixels: Cell[][] = [];

  constructor(width: number, height: number) {
    for (let y = 0; y < height; y++) {
      const scanline = [];
      for (let x = 0; x < width; x++) {
        scanline.push(new LifeCell());
      }
      this.pixels.push(scanline);
    }

    this.visit((pixel, y, x) => {
      for (const line of this.pixels.slice(Math.max(y - 1, 0), y + 2)) {
        for (const close of line.slice(Math.max(x - 1, 0), x + 2)) {
          if (close !== pixel) pixel.addNeighbor(close);
        }
      }
    });
  }

  private visit(job: (pixel: Cell, y: number, x: number) => void): void {
    this.pixels.forEach((line, y) => line.forEach((pixel, x) => job(pixel, y, x)));
  }

  cellAt(y: number, x: number): Cell {
    return this.pixels[y][x];
  }

  plan(): void {
    this.visit((pixel) => pixel.plan());
  }

  act(): void {
    this.visit((pixel) => pixel.act());
  }
}
