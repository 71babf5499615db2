import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private pixels: LifeCell[][];

  constructor(rows: number, cols: number) {
    this.pixels = LifeGrid.blank(rows, cols);

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let v = -1; v <= 1; v++) {
          for (let h = -1; h <= 1; h++) {
            if (v == 0 && h == 0) {
              break; // skip myself
            }
            const inside = r + v >= 0 && r + v < rows && c + h >= 0 && c + h < cols;
            if (inside) {
              this.pixels[r][c].addNeighbor(this.pixels[r + v][c + h]);
            }
          }
        }
      }
    }
  }

  private static blank(rows: number, cols: number): LifeCell[][] {
    const out: LifeCell[][] = [];
    for (let r = 0; r < rows; r++) {
      out.push([]);
      for (let c = 0; c < cols; c++) out[r].push(new LifeCell());
    }
    return out;
  }

  cellAt(row: number, col: number): Cell {
    return this.pixels[row][col];
  }

  plan(): void {
    for (const strip of this.pixels) for (const px of strip) px.plan();
  }

  act(): void {
    for (const strip of this.pixels) for (const px of strip) px.act();
  }
}
