import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

const range = (n: number) => [...Array(n).keys()];

const blank = (width: number, height: number): Cell[][] =>
  range(height).map(() => range(width).map(() => new LifeCell()));

export class LifeGrid implements Grid {
  private _matrix: Cell[][];

  constructor(rows: number, cols: number) {
    this._matrix = blank(rows, cols);
    for (const [y, row] of this._matrix.entries()) {
      for (const [x, cell] of row.entries()) {
        this._matrix
          .slice(y === 0 ? 0 : y - 1, y + 2)
          .flatMap((r) => r.slice(x === 0 ? 0 : x - 1, x + 2))
          .filter((peer) => peer !== cell)
          .forEach((peer) => cell.addNeighbor(peer));
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this._matrix[row][col];
  }

  plan(): void {
    this._matrix.flat().map((c) => c.plan());
  }

  act(): void {
    this._matrix.flat().map((c) => c.act());
  }
}
