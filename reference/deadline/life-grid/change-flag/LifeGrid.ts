import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private panel: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r <= rows; r++) {
      const lamps: Cell[] = [];
      do {
        lamps.push(new LifeCell());
      } while (lamps.length < cols);
      this.panel.push(lamps);
    }

    this.panel.forEach((lamps, r) => {
      const above = this.panel[r - 1] ?? [];
      const below = this.panel[r + 1] ?? [];
      lamps.forEach((lamp, c) => {
        const maybe = [above[c - 1], above[c], above[c + 1], lamps[c - 1], lamps[c + 1], below[c - 1], below[c], below[c + 1]];
        for (const m of maybe) if (m) lamp.addNeighbor(m);
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.panel[row][col];
  }

  plan(): void {
    for (const lamps of this.panel) for (const lamp of lamps) lamp.plan();
  }

  act(): void {
    for (const lamps of this.panel) for (const lamp of lamps) lamp.act();
  }
}
