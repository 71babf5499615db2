import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private m: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i=0;i<rows;++i) {
      this.m[i]=[];
      for (let j=0;j<cols;++j) this.m[i][j]=new LifeCell();
    }
    for (let i=0;i<rows;++i) for (let j=0;j<cols;++j) {
      for (let u=i-1;u<=i+1;++u) for (let w=j-1;w<=j+1;++w) {
        if (u==i && w==j) continue;
        if (u<0 || u>=rows) continue;
        if (w<0 || w>=rows) continue;
        this.m[i][j].addNeighbor(this.m[u][w]);
      }
    }
  }

  cellAt(row: number, col: number): Cell { return this.m[row][col]; }
  plan(): void { this.m.forEach(r=>r.forEach(c=>c.plan())); }
  act(): void { this.m.forEach(r=>r.forEach(c=>c.act())); }
}
