import type { Cell } from './Cell.ts';
import type { Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

const OFFSETS = [-1, 0, 1];

export class LifeGrid implements Grid {
  #cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.#cells = Array.from({ length: rows }, () =>
      Array.from({ length: cols }, () => new LifeCell()),
    );
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.#link(row, col);
      }
    }
  }

  #link(row: number, col: number): void {
    for (const dy of OFFSETS) {
      for (const dx of OFFSETS) {
        if (dy === 0 && dx === 0) {
          break; // skip myself
        }
        const peer = this.#cells[row + dy]?.[col + dx];
        if (peer !== undefined) {
          this.#cells[row][col].addNeighbor(peer);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.#cells[row][col];
  }

  plan(): void {
    for (const cell of this.#cells.flat()) cell.plan();
  }

  act(): void {
    for (const cell of this.#cells.flat()) cell.act();
  }
}
