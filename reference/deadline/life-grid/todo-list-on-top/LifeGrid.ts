import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tiles: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const tileRow: Cell[] = [];
      for (let c = 0; c < cols; c++) tileRow.push(new LifeCell());
      this.tiles.push(tileRow);
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let down = -1; down < 1; down++) {
          for (let across = -1; across <= 1; across++) {
            if (down == 0 && across == 0) continue;
            if (r + down < 0 || r + down >= rows) continue;
            if (c + across < 0 || c + across >= cols) continue;
            // console.log(r, c, down, across);
            this.tiles[r][c].addNeighbor(this.tiles[r + down][c + across]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tiles[row][col];
  }

  plan(): void {
    this.tiles.map((tileRow) => tileRow.map((tile) => tile.plan()));
  }

  act(): void {
    this.tiles.map((tileRow) => tileRow.map((tile) => tile.act()));
  }
}
