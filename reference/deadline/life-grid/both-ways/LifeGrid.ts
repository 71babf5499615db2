import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const MOVES = [
  { down: -1, right: -1 },
  { down: -1, right: 0 },
  { down: -1, right: 1 },
  { down: 0, right: -1 },
  { down: 0, right: 1 },
  { down: 1, right: -1 },
  { down: 1, right: 0 },
  { down: 1, right: 1 },
];

export class LifeGrid implements Grid {
  private town: Cell[][] = [];
  private everyone: Cell[] = []; // same cells, easier to loop over

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.town.push([]);
      for (let j = 0; j < cols; j++) {
        const baby = new LifeCell();
        this.town[i].push(baby);
        this.everyone.push(baby);
      }
    }

    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (const move of MOVES) {
          const i2 = i + move.down;
          const j2 = j + move.right;
          if (i2 < 0 || j2 < 0 || i2 === rows || j2 === cols) continue; // fell off
          // if I'm your neighbor then you're mine
          this.town[i][j].addNeighbor(this.town[i2][j2]);
          this.town[i2][j2].addNeighbor(this.town[i][j]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    for (const c of this.everyone) c.plan();
  }

  act(): void {
    for (const c of this.everyone) c.act();
  }
}
