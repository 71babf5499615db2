import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

// One long list, row after row.
export class LifeGrid implements Grid {
  private list: Cell[] = [];
  width: number;

  constructor(rows: number, cols: number) {
    this.width = cols;
    while (this.list.length < rows * cols) {
      this.list.push(new LifeCell());
    }
    for (let index = 0; index < this.list.length; index++) {
      const row = Math.floor(index / cols);
      const col = index % cols;
      for (let r = row - 1; r <= row + 1; r++) {
        if (r < 0 || r >= rows) continue;
        for (let c = col - 1; c <= col + 1; c++) {
          if (c < 0 || c >= cols) continue;
          if (r === row && c === col) continue;
          this.list[index].addNeighbor(this.cellAt(r, c));
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.list[row * this.width + col];
  }

  plan(): void {
    for (const cell of this.list) cell.plan();
  }

  act(): void {
    for (const cell of this.list) cell.act();
  }
}
