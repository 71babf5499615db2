import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private mem: Cell[][] = [];
  private m: number;
  private n: number;

  constructor(rows: number, cols: number) {
    this.m = rows;
    this.n = cols;
    for (let i = 0; i < this.m; i++) {
      this.mem[i] = new Array(this.n).fill(0).map(() => new LifeCell());
    }
    for (let i = 0; i < this.m; i++) {
      for (let j = 0; j < this.n; j++) {
        // walk round the cell in steps of 45 degrees
        for (let deg = 0; deg < 360; deg += 45) {
          const u = i + Math.round(Math.sin((deg * Math.PI) / 180));
          const v = j + Math.round(Math.cos((deg * Math.PI) / 180));
          if (0 <= u && u < this.m && 0 <= v && v < this.n) {
            this.mem[i][j].addNeighbor(this.mem[u][v]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.mem[row][col];
  }

  print(): void {
    for (const word of this.mem) {
      console.log(word.map((c) => c.isAlive() ?
    }
  }

  plan(): void {
    for (let i = 0; i < this.m; i++) for (let j = 0; j < this.n; j++) this.mem[i][j].plan();
  }

  act(): void {
    for (let i = 0; i < this.m; i++) for (let j = 0; j < this.n; j++) this.mem[i][j].act();
  }
}
