import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private map: Cell[][];

  constructor(rows: number, cols: number) {
    this.map = Array.from({ length: cols }, () => Array.from({ length: rows }, () => new LifeCell()));

    for (let x = 0; x < this.map.length; x++) {
      for (let y = 0; y < this.map[x].length; y++) {
        let maybe = [
          this.map[x - 1]?.[y - 1], this.map[x - 1]?.[y], this.map[x - 1]?.[y + 1],
          this.map[x][y - 1],                             this.map[x][y + 1],
          this.map[x + 1]?.[y - 1], this.map[x + 1]?.[y], this.map[x + 1]?.[y + 1],
        ];
        for (let m of maybe) {
          if (m != undefined) this.map[x][y].addNeighbor(m);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.map[row][col];
  }

  plan(): void {
    for (let strip of this.map) for (let c of strip) c.plan();
  }

  act(): void {
    for (let strip of this.map) for (let c of strip) c.act();
  }
}
