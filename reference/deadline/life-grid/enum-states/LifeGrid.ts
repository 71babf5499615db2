import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private field: Cell[][] = [];

  constructor(rows: number, cols: number) {
    const width = rows;
    const height = cols;

    for (let y = 0; y < height; y++) {
      this.field.push([]);
      for (let x = 0; x < width; x++) this.field[y].push(new LifeCell());
    }

    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const block = this.field
          .slice(Math.max(y - 1, 0), y + 2)
          .flatMap(line => line.slice(Math.max(x - 1, 0), x + 2));
        this.meet(this.field[y][x], block);
      }
    }
  }

  private meet(centre: Cell, block) {
    for (const other of block) {
      if (other !== centre) centre.addNeighbor(other);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  plan(): void {
    for (const line of this.field)
      for (const cell of line)
        cell.plan();
  }

  act(): void {
    for (const line of this.field)
      for (const cell of line)
        cell.act();
  }
}
