import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

export class LifeGrid implements Grid {
  #rows: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let y = 0; y < rows; y++) {
      this.#rows.push([...Array(cols)].map(() => new LifeCell()));
    }
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        for (const dy of [-1, 0, 1]) {
          for (const dx of [-1, 0, 1]) {
            if (!dy && !dx) continue;
            if (y + dy < 0 || y + dy >= rows) continue;
            if (x + dx < 0 || x + dx >= cols) continue;
            this.#rows[y][x].addNeighbor(this.#rows[y + dy][x + dx]);
          }
        }
      }
    }
  }

  *#everyCell() {
    for (const row of this.#rows) yield* row;
  }

  cellAt(row: number, col: number): Cell {
    return this.#rows[row][col];
  }

  plan(): void {
    for (const cell of this.#everyCell()) {
      cell.plan();
    }
  }

  act(): void {
    for (const cell of this.#everyCell()) {
      cell.plan(); // make sure its up to date
      cell.act();
    }
  }
}
