import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private layout: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    // make a row
    const deadRow: LifeCell[] = [];
    for (let c = 0; c < cols; c++) {
      deadRow.push(new LifeCell());
    }
    // now stack them up
    for (let r = 0; r < rows; r++) {
      this.layout.push(deadRow);
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let y = -1; y <= 1; y++) {
          for (let x = -1; x <= 1; x++) {
            if (y === 0 && x === 0) {
              continue;
            }
            if (r + y >= 0 && r + y < rows && c + x >= 0 && c + x < cols) {
              this.layout[r][c].addNeighbor(this.layout[r + y][c + x]);
            }
          }
        }
      }
    }
    // console.log(this.layout[0][0].neighbors.length); should be 3
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    this.layout.forEach(function (row) {
      row.forEach(function (cell) {
        cell.plan();
      });
    });
  }

  act(): void {
    this.layout.forEach(function (row) {
      row.forEach(function (cell) {
        cell.act();
      });
    });
  }
}
