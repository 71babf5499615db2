import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

let board: Cell[][] = [];

export class LifeGrid implements Grid {
   constructor(rows: number, cols: number) {
      board = [];
      for (let i = 0; i < rows; ++i) {
         board[i] = [];
         for (let j = 0; j < cols; ++j) board[i][j] = new LifeCell();
      }
      /* link */
      for (let i = 0; i < rows; ++i)
         for (let j = 0; j < cols; ++j)
            for (let k = 0; k < 9; ++k) {
               const u = i + Math.floor(k / 3) - 1, v = j + k % 3 - 1;
               if (k != 4 && u >= 0 && v >= 0 && u < rows && v < cols)
                  board[i][j].addNeighbor(board[u][v]);
            }
   }

   cellAt(row: number, col: number): Cell { return board[row][col]; }

   plan(): void {
      for (const r of board) for (const c of r) c.plan();
   }

   act(): void {
      for (const r of board) for (const c of r) c.act();
   }
}
