import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/**
 * The whole board.
 */
export class LifeGrid implements Grid {
  private numRows: number;
  private numCols: number;
  private allCells: Cell[][];

  constructor(rows: number, cols: number) {
    this.numRows = rows;
    this.numCols = cols;
    this.allCells = [];
    for (let row = 0; row < rows; row++) {
      this.allCells.push([]);
      for (let col = 0; col < cols; col++) {
        this.allCells[row].push(new LifeCell());
      }
    }
    this.visit((row, col) => {
      for (let rowStep = -1; rowStep < 2; rowStep++) {
        for (let colStep = -1; colStep < 2; colStep++) {
          if ((rowStep !== 0 || colStep !== 0) && this.isValid(row + rowStep, col + colStep)) {
            this.cellAt(row, col).addNeighbor(this.cellAt(row + rowStep, col + colStep));
          }
        }
      }
    });
  }

  /** @returns true if the position is on the board */
  private isValid(row: number, col: number): boolean {
    return row > 0 && row < this.numRows && col > 0 && col < this.numCols;
  }

  /** Runs a function for each position. */
  private visit(job: (row: number, col: number) => void): void {
    for (let row = 0; row < this.numRows; row++) {
      for (let col = 0; col < this.numCols; col++) {
        job(row, col);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.allCells[row][col];
  }

  plan(): void {
    this.visit((row, col) => this.cellAt(row, col).plan());
  }

  act(): void {
    this.visit((row, col) => this.cellAt(row, col).act());
  }
}
