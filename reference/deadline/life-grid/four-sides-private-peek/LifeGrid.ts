import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tiles: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    while (this.tiles.length < rows) {
      const next: LifeCell[] = [];
      while (next.length < cols) next.push(new LifeCell());
      this.tiles.push(next);
    }

    for (const [r, line] of this.tiles.entries()) {
      for (const [c, tile] of line.entries()) {
        if (r > 0) tile.addNeighbor(this.tiles[r - 1][c]); // up
        if (r < rows - 1) tile.addNeighbor(this.tiles[r + 1][c]); // down
        if (c > 0) tile.addNeighbor(line[c - 1]); // left
        if (c < cols - 1) tile.addNeighbor(line[c + 1]); // right
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tiles[row][col];
  }

  plan(): void {
    for (const line of this.tiles) line.forEach(t => t.plan());
  }

  act(): void {
    for (const line of this.tiles) line.forEach(t => t.act());
  }
}
