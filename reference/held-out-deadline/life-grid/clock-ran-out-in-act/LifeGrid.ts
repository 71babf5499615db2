import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private squares: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      let line: LifeCell[] = [];
      for (let c = 0; c < cols; c++) {
        line.push(new LifeCell());
      }
      this.squares.push(line);
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        let spots = [[r-1, c-1], [r-1, c], [r-1, c+1], [r, c-1], [r, c+1], [r+1, c-1], [r+1, c], [r+1, c+1]];
        for (let s of spots) {
          if (s[0] >= 0 && s[0] < rows && s[1] >= 0 && s[1] < cols) {
            this.squares[r][c].addNeighbor(this.squares[s[0]][s[1]]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.squares.length; r++) {
      for (let c = 0; c < this.squares[r].length; c++) {
        this.squares[r][c].plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.squ
  }
}
