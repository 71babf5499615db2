import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  protected cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    for (let i = 0; i < rows; i++) for (let j = 0; j < cols; j++)
      for (let u = i - 1; u <= i + 1; u++) for (let v = j - 1; v <= j + 1; v++) {
        if (u == i && v == j) continue;
        if (u < 0 || u >= rows) continue;
        if (v < 0 || v >= rows) continue;
        this.cells[i][j].addNeighbor(this.cells[u][v]);
      }
  }

  cellAt(row: number, col: number): Cell { return this.cells[row][col]; }

  plan(): void { this.cells.flat().forEach(c => c.plan()); }

  act(): void { this.cells.flat().forEach(c => c.act()); }
}
