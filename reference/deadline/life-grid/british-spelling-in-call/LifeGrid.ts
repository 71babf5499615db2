import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private table: Cell[][];

  constructor(rows: number, cols: number) {
    this.table = new Array(rows);
    for (let y = 0; y < rows; y++) {
      this.table[y] = new Array(cols);
      for (let x = 0; x < cols; x++) this.table[y][x] = new LifeCell();
    }

    // clockwise from north
    const dy = [-1, -1, 0, 1, 1, 1, 0, -1];
    const dx = [0, 1, 1, 1, 0, -1, -1, -1];
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        for (let d = 0; d < 8; d++) {
          const ny = y + dy[d];
          const nx = x + dx[d];
          if (ny < 0 || nx < 0 || ny >= rows || nx >= cols) continue;
          this.table[y][x].addNeighbour(this.table[ny][nx]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    for (const line of this.table) for (const cell of line) cell.plan();
  }

  act(): void {
    for (const line of this.table) for (const cell of line) cell.act();
  }
}
