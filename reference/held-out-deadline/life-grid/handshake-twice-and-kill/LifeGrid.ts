import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

interface House {
  row: number;
  col: number;
  owner: Cell;
}

export class LifeGrid implements Grid {
  private town: House[] = [];
  private streetLength: number;

  constructor(rows: number, cols: number) {
    this.streetLength = cols;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.town.push({ row, col, owner: new LifeCell() });
      }
    }
    for (const a of this.town) {
      for (const b of this.town) {
        const distance = Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
        if (distance === 1) {
          // friendship goes both ways
          a.owner.addNeighbor(b.owner);
          b.owner.addNeighbor(a.owner);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row * this.streetLength + col].owner;
  }

  plan(): void {
    for (const { owner } of this.town) owner.plan();
  }

  act(): void {
    for (const { owner } of this.town) owner.act();
  }
}
