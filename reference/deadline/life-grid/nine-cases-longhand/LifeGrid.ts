import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// Assignment 3 - Student A
export class LifeGrid implements Grid {
  private allCells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      let oneRow: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        oneRow.push(new LifeCell());
      }
      this.allCells.push(oneRow);
    }

    let a = this.allCells;
    let lastR = rows - 1;
    let lastC = cols - 1;

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        let list: Cell[] = [];
        if (rows === 1) {
          // only one row
          if (c > 0) list.push(a[0][c - 1]);
          if (c < lastC) list.push(a[0][c + 1]);
        } else if (cols === 1) {
          // only one column
          if (r > 0) list.push(a[r - 1][0]);
          if (r < lastR) list.push(a[r + 1][0]);
        } else if (r === 0 && c === 0) {
          // top left corner
          list = [a[0][1], a[1][0], a[1][1]];
        } else if (r === 0 && c === lastC) {
          // top right corner
          list = [a[0][c - 1], a[1][c - 1], a[1][c]];
        } else if (r === lastR && c === 0) {
          // bottom left corner
          list = [a[r - 1][0], a[r - 1][1], a[r][1]];
        } else if (r === lastR && c === lastC) {
          // bottom right corner
          list = [a[r - 1][c], a[r - 1][c - 1], a[r][c - 1]];
        } else if (r === 0) {
          // top side
          list = [a[r][c - 1], a[r][c + 1], a[r + 1][c - 1], a[r + 1][c], a[r + 1][c + 1]];
        } else if (r === lastR) {
          // bottom side
          list = [a[r][c - 1], a[r][c + 1], a[r - 1][c - 1], a[r][c], a[r - 1][c + 1]];
        } else if (c === 0) {
          // left side
          list = [a[r - 1][c], a[r + 1][c], a[r - 1][c + 1], a[r][c + 1], a[r + 1][c + 1]];
        } else if (c === lastC) {
          // right side
          list = [a[r - 1][c], a[r + 1][c], a[r - 1][c - 1], a[r][c - 1], a[r + 1][c - 1]];
        } else {
          // middle
          list = [
            a[r - 1][c - 1], a[r - 1][c], a[r - 1][c + 1],
            a[r][c - 1], a[r][c + 1],
            a[r + 1][c - 1], a[r + 1][c], a[r + 1][c + 1],
          ];
        }
        for (let i = 0; i < list.length; i++) {
          a[r][c].addNeighbor(list[i]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.allCells[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.allCells.length; r++) {
      for (let c = 0; c < this.allCells[r].length; c++) {
        this.allCells[r][c].plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.allCells.length; r++) {
      for (let c = 0; c < this.allCells[r].length; c++) {
        this.allCells[r][c].act();
      }
    }
  }
}
