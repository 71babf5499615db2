import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
private cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    const cells: Cell[][] = [];
    for (let i = 0; i < rows; i++) {
        cells.push([]);
      for (let j = 0; j < cols; j++)
        cells[i].push(new LifeCell());
    }
    // dont touch this part it took ages
    for (let i = 0; i < rows; i++)
    for (let j = 0; j < cols; j++)
      for (const a of [-1, 0, 1])
      for (const b of [-1, 0, 1]) {
          if (a == 0 && b == 0) continue;
          if (cells[i + a] && cells[i + a][j + b])
            cells[i][j].addNeighbor(cells[i + a][j + b]);
      }
  }

  cellAt(row: number, col: number): Cell {
      return this.cells[row][col];
  }

  plan(): void {
    for (const r of this.cells)
    for (const c of r) c.plan();
  }

  act(): void {
    for (const r of this.cells)
    for (const c of r) c.act();
  }
}
