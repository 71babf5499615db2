import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static store: Cell[][];

  constructor(rows: number, cols: number) {
    const s: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      s.push([]);
      for (let c = 0; c < cols; c++) s[r].push(new LifeCell());
    }
    const pair = (a: Cell, b?: Cell) => {
      if (b) { a.addNeighbor(b); b.addNeighbor(a); }
    };
    s.forEach((line, r) => line.forEach((cell, c) => {
      pair(cell, line[c + 1]);
      if (r + 1 < rows) [c - 1, c, c + 1].forEach(k => pair(cell, s[r + 1][k]));
    }));
    LifeGrid.store = s;
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.store[row][col];
  }

  plan(): void {
    LifeGrid.store.flat().forEach(c => c.plan());
  }

  act(): void {
    LifeGrid.store.flat().forEach(c => c.act());
  }
}

// test
const demo = new LifeGrid(3, 3);
demo.cellAt(1, 1).toggle();
for (let c = 0; c < 3; c++) process.stdout.write(demo.cellAt(1, c).isAlive() ? '#' : '.');
