import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private petri: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.petri.push(Array.from(Array(cols), () => new LifeCell()));
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (const band of this.petri.slice(i > 0 ? i - 1 : 0, i + 2)) {
          for (const other of band.slice(j > 0 ? j - 1 : 0, j + 2)) {
            if (other !== this.petri[i][j]) this.petri[i][j].addNeighbor(other);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.petri[row][col];
  }

  plan(): void {
    for (const band of this.petri) band.forEach((x) => x.plan());
  }

  act(): void {
    for (const band of this.petri) band.forEach((x) => x.act());
  }

  toString(): string {
    return this.petri.map((band) => band.join('')).join('\n');
  }
}

// testing
const test = new LifeGrid(5, 5);
test.cellAt(2, 1).toggle();
test.cellAt(2, 2).toggle();
test.cellAt(2, 3).toggle();
test.plan();
test.act();
process.stdout.write(test.toString() + '\n');
