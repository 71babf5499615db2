import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

const D = [[-1,-1],[-1,0],[-1,1],[0,-1],[0,1],[1,-1],[1,0],[1,1]];

export default class LifeGrid implements Grid {
  private g: Cell[][];

  constructor(rows: number, cols: number) {
    this.g = Array.from({ length: rows }, () => Array(cols).fill(new LifeCell()));
    this.g.forEach((row, r) => row.forEach((cell, c) => D.forEach(([a, b]) => {
      const n = this.g[r + a]?.[c + b];
      if (n) cell.addNeighbor(n);
    })));
  }

  cellAt(r: number, c: number) { return this.g[r][c]; }
  plan() { this.g.flat().forEach(x => x.plan()); }
  act() { this.g.flat().forEach(x => x.act()); }
}
