import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

export class LifeGrid implements Grid {
  #cells: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    while (this.#cells.length < rows) {
      this.#cells.push(Array.from({ length: cols }, () => new LifeCell()));
    }

    for (const [row, line] of this.#cells.entries()) {
      for (const [col, cell] of line.entries()) {
        for (const dy of [-1, 0, 1]) {
          for (const dx of [-1, 0, 1]) {
            if (!dy && !dx) continue;
            const y = (row + dy + rows) % rows;
            const x = (col + dx + cols) % cols;
            const other = this.#cells[y]?.[x];
            if (other !== undefined) cell.addNeighbor(other);
          }
        }
      }
    }
  }

  *#everyCell(): Generator<LifeCell> {
    for (const line of this.#cells) yield* line;
  }

  cellAt(row: number, col: number): Cell {
    return this.#cells[row][col];
  }

  plan(): void {
    for (const cell of this.#everyCell()) cell.plan();
  }

  act(): void {
    for (const cell of this.#everyCell()) cell.act();
  }
}
