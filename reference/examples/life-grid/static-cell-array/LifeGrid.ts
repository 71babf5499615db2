import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    LifeGrid.cells = [];
    for (let r = 0; r < rows; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        row.push(new LifeCell());
      }
      LifeGrid.cells.push(row);
    }

    // introduce the neighbors
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            if (i === r && j === c) continue;
            if (i >= 0 && i < rows && j >= 0 && j < cols) {
              LifeGrid.cells[r][c].addNeighbor(LifeGrid.cells[i][j]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.cells[row][col];
  }

  plan(): void {
    for (const row of LifeGrid.cells) {
      for (const cell of row) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const row of LifeGrid.cells) {
      for (const cell of row) {
        cell.act();
      }
    }
  }
}
