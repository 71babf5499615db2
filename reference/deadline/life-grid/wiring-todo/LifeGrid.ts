import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private field: Cell[][];

  constructor(rows: number, cols: number) {
    this.field = [...Array(rows)].map(() => this.buildRow(cols));
    this.hookUpNeighbors();
  }

  private buildRow(size: number): Cell[] {
    return [...Array(size)].map(() => new LifeCell());
  }

  private hookUpNeighbors(): void {
    // TODO corners have 3, sides have 5, middle has 8. ask in lab
  }

  cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  plan(): void {
    this.field.forEach(row => {
      row.forEach(c => c.plan());
    });
  }

  act(): void {
    this.field.forEach(row => {
      row.forEach(c => c.act());
    });
  }

  toString(): string {
    return this.field.map(row => row.map(c => (c.isAlive() ? '#' : '.')).join('')).join('\n');
  }
}
