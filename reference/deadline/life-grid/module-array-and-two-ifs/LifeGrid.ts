import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// up here so all the methods can see it
let squares: LifeCell[][] = [];

export class LifeGrid implements Grid {
  constructor(rows: number, cols: number) {
    squares = [];
    for (let row = 0; row < rows; row++) {
      squares[row] = [];
      for (let col = 0; col < cols; col++) {
        squares[row][col] = new LifeCell();
      }
    }
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (let a = row - 1; a <= row + 1; a++) {
          for (let b = col - 1; b <= col + 1; b++) {
            if (squares[a] && squares[a][b] && !(a == row && b == col)) {
              squares[row][col].addNeighbor(squares[a][b]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return squares[row][col];
  }

  plan(): void {
    squares.forEach((line) => line.forEach((square) => square.plan()));
  }

  act(): void {
    squares.forEach((line) => line.forEach((square) => square.act()));
  }
}
