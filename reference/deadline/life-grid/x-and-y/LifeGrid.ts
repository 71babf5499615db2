import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tiles: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let x = 0; x < cols; x++) {
      this.tiles[x] = [];
      for (let y = 0; y < rows; y++) {
        this.tiles[x][y] = new LifeCell();
      }
    }

    for (let x = 0; x < cols; x++) {
      for (let y = 0; y < rows; y++) {
        for (let dx = -1; dx <= 1; dx++) {
          for (let dy = -1; dy <= 1; dy++) {
            if (dx === 0 && dy === 0) continue;
            if (x + dx < 0 || x + dx >= cols) continue;
            if (y + dy < 0 || y + dy >= rows) continue;
            this.tiles[x][y].addNeighbor(this.tiles[x + dx][y + dy]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tiles[row][col];
  }

  plan(): void {
    this.tiles.forEach(strip => {
      strip.forEach(tile => tile.plan());
    });
  }

  act(): void {
    this.tiles.forEach(strip => {
      strip.forEach(tile => tile.act());
    });
  }
}
