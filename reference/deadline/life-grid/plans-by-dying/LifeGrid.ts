import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
  readonly height: number;
  readonly width: number;
  private _world: Cell[][];

  constructor(rows: number, cols: number) {
    this.height = rows;
    this.width = cols;
    this._world = Array.from({ length: rows }, () =>
      Array.from({ length: cols }, () => new LifeCell()),
    );
    this._connect();
  }

  private _connect(): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        for (let v = -1; v <= 1; v++) {
          for (let h = -1; h <= 1; h++) {
            if (v === 0 && h === 0) continue;
            // % keeps the index in range
            const nr = (r + v + this.height) % this.height;
            const nc = (c + h + this.width) % this.width;
            this._world[r][c].addNeighbor(this._world[nr][nc]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this._world[row][col];
  }

  plan(): void {
    this._world.flat().map((cell) => cell.plan());
  }

  act(): void {
    this._world.flat().map((cell) => cell.act());
  }
}
