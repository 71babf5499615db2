import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    this.createCells(rows, cols);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.assignNeighbors(row, col);
      }
    }
  }

  private createCells(rows: number, cols: number): void {
    for (let row = 0; row < rows; row++) {
      this.cells[row] = Array.from({ length: cols }, () => new LifeCell());
    }
  }

  private exists(row: number, col: number): boolean {
    return row in this.cells && col in this.cells[row];
  }

  private assignNeighbors(row: number, col: number): void {
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) {
        if (this.exists(r, c) && !(r === row && c === col) {
          this.cellAt(row, col).addNeighbor(this.cellAt(r, c));
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.cells.flat().forEach((cell) => cell.plan());
  }

  act(): void {
    this.cells.flat().forEach((cell) => cell.act());
  }
}
