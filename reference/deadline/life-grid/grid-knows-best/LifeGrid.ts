import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const COMPASS = {
  N: [-1, 0],
  NE: [-1, 1],
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, 1],
  W: [0, -1],
  NW: [-1, -1],
};

export class LifeGrid implements Grid {
  private map: Cell[][] = [];
  private toFlip: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) this.map.push(Array(cols).fill(null).map(() => new LifeCell()));
    this.map.forEach((row, r) => {
      row.forEach((cell, c) => this.around(r, c).forEach((n) => cell.addNeighbor(n)));
    });
  }

  private around(r: number, c: number): Cell[] {
    return Object.values(COMPASS)
      .map(([dr, dc]) => this.map[r + dr]?.[c + dc])
      .filter((n) => n !== undefined);
  }

  cellAt(row: number, col: number): Cell {
    return this.map[row][col];
  }

  plan(): void {
    this.toFlip = [];
    this.map.forEach((row, r) => {
      row.forEach((cell, c) => {
        const crowd = this.around(r, c).filter((n) => n.isAlive()).length;
        if (cell.isAlive() && (crowd < 2 || crowd > 3)) this.toFlip.push(cell);
        if (!cell.isAlive() && crowd == 3) this.toFlip.push(cell);
      });
    });
  }

  act(): void {
    this.toFlip.forEach((cell) => cell.toggle());
    this.toFlip = [];
  }
}
