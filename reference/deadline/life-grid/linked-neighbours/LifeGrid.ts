import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

type Entry = { row: number; col: number; cell: Cell };

export class LifeGrid implements Grid {
  private entries: Entry[] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.entries.push({ row, col, cell: new LifeCell() });
      }
    }
    // two cells touch if they are at most 1 apart both ways
    for (const a of this.entries) {
      for (const b of this.entries) {
        if (a !== b && Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1) {
          a.cell.addNeighbor(b.cell);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    for (const e of this.entries) {
      if (e.row === row && e.col === col) {
        return e.cell;
      }
    }
    throw new Error('no such cell');
  }

  plan(): void {
    for (const e of this.entries) {
      e.cell.plan();
    }
  }

  act(): void {
    for (const e of this.entries) {
      e.cell.act();
    }
  }
}
