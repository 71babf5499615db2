import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tiles: Cell[][] = [];
  private lastRow: number;
  private lastCol: number;

  constructor(rows: number, cols: number) {
    this.lastRow = rows - 1;
    this.lastCol = cols - 1;

    for (let r = 0; r <= this.lastRow; ++r) {
      this.tiles[r] = [];
      for (let c = 0; c <= this.lastCol; ++c) {
        this.tiles[r][c] = new LifeCell();
      }
    }

    for (let r = 0; r <= this.lastRow; ++r) {
      for (let c = 0; c <= this.lastCol; ++c) {
        const up = r !== 0;
        const down = r !== this.lastRow;
        const left = c !== 0;
        const right = c !== this.lastCol;
        const tile = this.tiles[r][c];

        if (up)            tile.addNeighbor(this.tiles[r - 1][c]);
        if (down)          tile.addNeighbor(this.tiles[r + 1][c]);
        if (left)          tile.addNeighbor(this.tiles[r][c - 1]);
        if (right)         tile.addNeighbor(this.tiles[r][c + 1]);
        if (up && left)    tile.addNeighbor(this.tiles[r - 1][c - 1]);
        if (up && right)   tile.addNeighbor(this.tiles[r - 1][c + 1]);
        if (down && left)  tile.addNeighbor(this.tiles[r + 1][c - 1]);
        if (down && right) tile.addNeighbor(this.tiles[r + 1][c + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tiles[row][col];
  }

  plan(): void {
    for (let r = 0; r <= this.lastRow; ++r) {
      for (let c = 0; c <= this.lastCol; ++c) {
        this.tiles[r][c].plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.lastRow; ++r) {
      for (let c = 0; c <= this.lastCol; ++c) {
        this.tiles[r][c].act();
      }
    }
  }
}
