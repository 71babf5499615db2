import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private slots: Cell[][] = [];
  private nRows = 0;
  private nCols = 0;

  constructor(rows: number, cols: number) {
    this.sweep('create');
    this.nRows = rows;
    this.nCols = cols;
    this.sweep('wire');
  }

  // all my loops were the same so I put them in one place
  private sweep(phase: string): void {
    for (let r = 0; r < this.nRows; r++) {
      for (let c = 0; c < this.nCols; c++) {
        if (phase == 'create') {
          if (c == 0) this.slots.push([]);
          this.slots[r].push(new LifeCell());
        } else if (phase == 'wire') {
          this.wire(r, c);
        } else if (phase == 'plan') {
          this.slots[r][c].plan();
        } else if (phase == 'act') {
          this.slots[r][c].act();
        }
      }
    }
  }

  private wire(r: number, c: number): void {
    for (let dr = -1; dr <= 1; dr++) {
      for (let dc = -1; dc <= 1; dc++) {
        if (Math.abs(dr) + Math.abs(dc) == 0) continue;
        if (r + dr < 0 || r + dr > this.nRows - 1) continue;
        if (c + dc < 0 || c + dc > this.nCols - 1) continue;
        this.slots[r][c].addNeighbor(this.slots[r + dr][c + dc]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.slots[row][col];
  }

  plan(): void {
    this.sweep('plan');
  }

  act(): void {
    this.sweep('act');
  }

  print(): void {
    console.log(this.slots.map((line) => line.
  }
}
