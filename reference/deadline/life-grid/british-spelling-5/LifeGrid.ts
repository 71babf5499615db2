import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/**
 * The whole board.
 */
export class LifeGrid implements Grid {
  private squares: Cell[][] = [];
  private rowCount: number;
  private columnCount: number;

  constructor(rows: number, cols: number) {
    this.rowCount = rows;
    this.columnCount = cols;
    this.initialise();
    this.introduceNeighbours();
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  plan(): void {
    this.squares.forEach((row) => row.forEach((square) => square.plan()));
  }

  act(): void {
    this.squares.forEach((row) => row.forEach((square) => square.act()));
  }

  /** Makes all of the cells. */
  private initialise(): void {
    for (let row = 0; row < this.rowCount; row++) {
      this.squares[row] = [];
      for (let column = 0; column < this.columnCount; column++) {
        this.squares[row][column] = new LifeCell();
      }
    }
  }

  /** Tells each cell who is next to it. */
  private introduceNeighbours(): void {
    for (let row = 0; row < this.rowCount; row++) {
      for (let column = 0; column < this.columnCount; column++) {
        for (const neighbour of this.surrounding(row, column)) {
          this.squares[row][column].addNeighbour(neighbour);
        }
      }
    }
  }

  private surrounding(row: number, column: number): Cell[] {
    const found: Cell[] = [];
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = column - 1; c <= column + 1; c++) {
        const isCentre = r === row && c === column;
        const isOnBoard = r >= 0 && r < this.rowCount && c >= 0 && c < this.columnCount;
        if (isOnBoard && !isCentre) {
          found.push(this.squares[r][c]);
        }
      }
    }
    return found;
  }
}
