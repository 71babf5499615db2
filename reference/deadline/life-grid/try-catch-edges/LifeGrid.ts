import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import LifeCell from "./LifeCell";

const STEPS = [-1, 0, 1];

export class LifeGrid implements Grid {
  #rows: Cell[][] = [];

  constructor(rows: number, cols: number) {
    while (this.#rows.length < rows) {
      const row: Cell[] = [];
      while (row.length < cols) row.push(new LifeCell());
      this.#rows.push(row);
    }

    this.#rows.forEach((row, y) => {
      row.forEach((cell, x) => {
        for (const dy of STEPS) {
          for (const dx of STEPS) {
            if (!dy && !dx) continue;
            try {
              cell.addNeighbor(this.#rows[y + dy][x + dx]);
            } catch (e) {
              // index out of bounds, so no neighbour there
            }
          }
        }
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.#rows[row][col];
  }

  plan(): void {
    for (const row of this.#rows) row.forEach((cell) => cell.plan());
  }

  act(): void {
    for (const row of this.#rows) row.forEach((cell) => cell.act());
  }
}
