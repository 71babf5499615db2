import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private stuff: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let one = 0; one < rows; one++) {
      this.stuff[one] = [];
      for (let two = 0; two < cols; two++) this.stuff[one][two] = new LifeCell();
    }
    for (let one = 0; one < rows; one++) {
      for (let two = 0; two < cols; two++) {
        for (const [a, b] of [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]]) {
          try {
            const found = this.stuff[one + a][two + b];
            if (found) this.stuff[one][two].addNeighbor(found);
          } catch (e) {
            // is this allowed?
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    const answer = new LifeCell();
    return answer;
  }

  plan(): void {
    for (const s of this.stuff) for (const t of s) t.plan();
  }

  act(): void {
    for (const s of this.stuff) for (const t of s) t.act();
  }
}
