import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

interface Square {
  row: number;
  col: number;
  cell: Cell;
}

export class LifeGrid implements Grid {
  private squares: Square[][] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.squares[row] = [];
      for (let col = 0; col < cols; col++) {
        this.squares[row][col] = { row, col, cell: new LifeCell() };
      }
    }
    for (const a of this.squares.flat()) {
      const closeRows = this.squares.filter((line) => Math.abs(line[0].row - a.row) <= 1);
      for (const line of closeRows) {
        for (const b of line) {
          const distance = Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
          if (distance === 1) {
            a.cell.addNeighbor(b.cell);
          }
        }
      }
    }
  }

  cellAt = (row: number, col: number): Cell => this.squares[row][col].cell;

  plan = (): void => this.tellAll('plan');

  act = (): void => this.tellAll('act');

  private tellAll(what: 'plan' | 'act'): void {
    for (const { cell } of this.squares.flat()) {
      cell[what]();
    }
  }
}
