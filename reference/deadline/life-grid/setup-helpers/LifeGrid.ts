import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // ---------- fields ----------
  private tiles: Cell[][] = [];
  private tall: number;
  private wide: number;

  constructor(rows: number, cols: number) {
    this.tall = rows;
    this.wide = cols;
    this.setUpTiles();
  }

  // ---------- set up ----------
  private setUpTiles(): void {
    for (let m = 0; m < this.tall; m++) {
      this.tiles[m] = [];
      for (let n = 0; n < this.wide; n++) {
        this.tiles[m][n] = new LifeCell();
      }
    }
  }

  private setUpNeighbors(): void {
    const moves = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];
    for (let m = 0; m < this.tall; m++) {
      for (let n = 0; n < this.wide; n++) {
        moves.forEach((move) => {
          const m2 = m + move[0];
          const n2 = n + move[1];
          if (m2 > -1 && m2 < this.tall && n2 > -1 && n2 < this.wide) {
            this.tiles[m][n].addNeighbor(this.tiles[m2][n2]);
          }
        });
      }
    }
  }

  // ---------- interface ----------
  cellAt(row: number, col: number): Cell {
    return this.tiles[row][col];
  }

  plan(): void {
    this.tiles.forEach((row) => {
      row.forEach((tile) => tile.plan());
    });
  }

  act(): void {
    this.tiles.forEach((row) => {
      row.forEach((tile) => tile.act());
    });
  }
}
