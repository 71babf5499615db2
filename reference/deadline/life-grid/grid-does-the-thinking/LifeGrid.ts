import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private squares: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    // step 1 make the cells
    while (this.squares.length < rows) {
      const row: LifeCell[] = [];
      while (row.length < cols) {
        row.push(new LifeCell());
      }
      this.squares.push(row);
    }
    // step 2 neighbors
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        for (let yy = y - 1; yy <= y + 1; yy++) {
          if (yy < 0 || yy == rows) continue;
          for (let xx = x - 1; xx <= x + 1; xx++) {
            if (xx < 0 || xx == cols) continue;
            if (xx == x && yy == y) continue;
            this.squares[y][x].addNeighbor(this.squares[yy][xx]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  plan(): void {
    for (const square of this.squares.flat()) {
      let amount = 0;
      for (const n of square.getNeighbors()) {
        if (n.isAlive()) amount++;
      }
      if (square.isAlive()) {
        square.setNext(amount == 2 || amount == 3);
      } else {
        square.setNext(amount == 3);
      }
    }
  }

  act(): void {
    for (const square of this.squares.flat()) {
      square.act();
    }
  }
}
