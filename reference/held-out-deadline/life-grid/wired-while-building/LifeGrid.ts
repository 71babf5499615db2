import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tiles: Cell[][] = [];

  constructor(rows: number, cols: number) {
    // only needs one loop!
    for (let r = 0; r < rows; r++) {
      this.tiles.push([]);
      for (let c = 0; c < cols; c++) {
        const tile = new LifeCell();
        this.tiles[r].push(tile);
        this.near(r, c).forEach((n) => tile.addNeighbor(n));
      }
    }
  }

  private near = (r: number, c: number): Cell[] =>
    [
      this.tiles[r - 1]?.[c - 1], this.tiles[r - 1]?.[c], this.tiles[r - 1]?.[c + 1],
      this.tiles[r][c - 1], this.tiles[r][c + 1],
      this.tiles[r + 1]?.[c - 1], this.tiles[r + 1]?.[c], this.tiles[r + 1]?.[c + 1],
    ].filter((t) => t !== undefined);

  cellAt = (row: number, col: number): Cell => this.tiles[row][col];

  plan = (): void => this.tiles.forEach((row) => row.forEach((t) => t.plan()));

  act = (): void => this.tiles.forEach((row) => row.forEach((t) => t.act()));
}
