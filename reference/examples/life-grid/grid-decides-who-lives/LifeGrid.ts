import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: Cell[][] = [];
  private next: boolean[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        row.push(new LifeCell());
      }
      this.cells.push(row);
    }

    // introduce the neighbors
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            if (i === r && j === c) continue;
            if (i >= 0 && i < rows && j >= 0 && j < cols) {
              this.cells[r][c].addNeighbor(this.cells[i][j]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.next = this.cells.map((row, r) =>
      row.map((cell, c) => {
        const n = this.liveAround(r, c);
        return n === 3 || (n === 2 && cell.isAlive());
      }),
    );
  }

  act(): void {
    for (let r = 0; r < this.next.length; r++) {
      for (let c = 0; c < this.next[r].length; c++) {
        if (this.cells[r][c].isAlive() !== this.next[r][c]) {
          this.cells[r][c].toggle();
        }
      }
    }
  }

  private liveAround(r: number, c: number): number {
    let n = 0;
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if ((i !== r || j !== c) && this.cells[i]?.[j]?.isAlive()) n++;
      }
    }
    return n;
  }
}
