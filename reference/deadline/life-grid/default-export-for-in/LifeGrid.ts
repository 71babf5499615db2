import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const dirs = [[-1,-1],[-1,0],[-1,1],[0,-1],[0,1],[1,-1],[1,0],[1,1]]

export default class LifeGrid implements Grid {
  private g: Cell[][]

  constructor(R: number, C: number) {
    this.g = Array.from({length: R}, () => Array.from({length: C}, () => new LifeCell()))
    for (let r=0; r<R; r++)
      for (let c=0; c<C; c++)
        for (const [u,v] of dirs)
          if (r+u>=0 && r+u<R && c+v>=0 && c+v<C)
            this.g[r][c].addNeighbor(this.g[r+u][c+v])
  }

  cellAt(r: number, c: number) { return this.g[r][c] }
  plan() { this.g.flat().map(x => x.plan()) }
  act() { this.g.flat().map(x => x.act()) }
}
