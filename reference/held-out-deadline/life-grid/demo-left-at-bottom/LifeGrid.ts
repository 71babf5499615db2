import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private field: Cell[][];

  constructor(rows: number, cols: number) {
    this.field = new Array(rows).fill(0).map(() => new Array(cols).fill(0).map(() => new LifeCell()));
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        // only look forwards, and link both
        for (const [p, q] of [[a, b + 1], [a + 1, b - 1], [a + 1, b], [a + 1, b + 1]]) {
          if (p < rows && q >= 0 && q < cols) {
            this.field[a][b].addNeighbor(this.field[p][q]);
            this.field[p][q].addNeighbor(this.field[a][b]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  plan(): void {
    this.field.forEach((r) => r.forEach((c) => c.plan()));
  }

  act(): void {
    this.field.forEach((r) => r.forEach((c) => c.act()));
  }

  toString(): string {
    return this.field.map((r) => r.map((c) => (c.isAlive() ? '#' : '.')).join('')).join('\n');
  }
}

// testing - why is it empty
const test = new LifeGrid(5, 5);
test.cellAt(2, 1).toggle();
test.cellAt(2, 2).toggle();
test.cellAt(2, 3).toggle();
test.plan();
test.act();
process.stdout.write(test.toString() + '\n');
