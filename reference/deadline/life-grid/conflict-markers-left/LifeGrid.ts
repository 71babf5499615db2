import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

const STEPS = [-1, 0, 1];

export class LifeGrid implements Grid {
  private readonly tiles: Cell[][];

  constructor(rows: number, cols: number) {
    this.tiles = Array.from(Array(rows), () => Array.from(Array(cols), () => new LifeCell()));
    for (let row = 0; row < rows; row += 1) {
      for (let col = 0; col < cols; col += 1) {
        for (const v of STEPS) {
          for (const h of STEPS) {
            const rowOk = row + v >= 0 && row + v < rows;
            const colOk = col + h >= 0 && col + h < rows;
            if (rowOk && colOk && (v || h)) {
              this.cellAt(row, col).addNeighbor(this.cellAt(row + v, col + h));
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tiles[row][col];
  }

  plan(): void {
    this.tiles.flat().forEach((t) => t.plan());
  }

  act(): void {
    this.tiles.flat().forEach((t) => t.act());
  }
}
