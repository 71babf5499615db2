import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private all_cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    while (this.all_cells.length < rows) {
      var one_row: Cell[] = [];
      while (one_row.length < cols) {
        one_row.push(new LifeCell());
      }
      this.all_cells.push(one_row);
    }
    var r = 0;
    while (r < rows) {
      var c = 0;
      while (c < cols) {
        this.add_three(this.all_cells[r][c], r - 1, c);
        this.add_three(this.all_cells[r][c], r, c);
        this.add_three(this.all_cells[r][c], r + 1, c);
        c += 1;
      }
      r += 1;
    }
  }

  private add_three(target: Cell, r: number, mid: number): void {
    if (r < 0 || r >= this.all_cells.length) {
      return;
    }
    var c = mid - 1;
    while (c <= mid + 1) {
      if (c >= 0 && c < this.all_cells[r].length && this.all_cells[r][c] != target) {
        target.addNeighbor(this.all_cells[r][c]);
      }
      c += 1;
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.all_cells[row][col];
  }

  plan(): void {
    var r = 0;
    var c = 0;
    while (r < this.all_cells.length) {
      while (c < this.all_cells[r].length) {
        this.all_cells[r][c].plan();
        c += 1;
      }
      r += 1;
    }
  }

  act(): void {
    var r = 0;
    while (r < this.all_cells.length) {
      var c = 0;
      while (c < this.all_cells[r].length) {
        this.all_cells[r][c].act();
        c += 1;
      }
      r += 1;
    }
  }
}
