import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static board: Cell[][];

  constructor(rows: number, cols: number) {
    const b: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      b.push([]);
      for (let c = 0; c < cols; c++) b[r].push(new LifeCell());
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const hasLeft = c !== 0;
        const hasRight = c !== cols - 1;
        if (r !== 0) {
          b[r][c].addNeighbor(b[r - 1][c]);
          if (hasLeft) b[r][c].addNeighbor(b[r - 1][c - 1]);
          if (hasRight) b[r][c].addNeighbor(b[r - 1][c + 1]);
        }
        if (r !== rows - 1) {
          b[r][c].addNeighbor(b[r + 1][c]);
          if (hasLeft) b[r][c].addNeighbor(b[r + 1][c - 1]);
          if (hasRight) b[r][c].addNeighbor(b[r + 1][c + 1]);
        }
        if (hasLeft) b[r][c].addNeighbor(b[r][c - 1]);
        if (hasRight) b[r][c].addNeighbor(b[r][c + 1]);
      }
    }
    LifeGrid.board = b;
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.board[row][col];
  }

  plan(): void {
    for (const row of LifeGrid.board) {
      for (const cell of row) cell.plan();
    }
  }

  act(): void {
    for (const row of LifeGrid.board) {
      for (const cell of row) cell.act();
    }
  }
}
