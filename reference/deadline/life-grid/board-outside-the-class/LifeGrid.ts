import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

let world: LifeCell[][] = [];

function link(me: Cell, r: number, c: number) {
  if (world[r] !== undefined && world[r][c] !== undefined) {
    me.addNeighbor(world[r][c]);
  }
}

export class LifeGrid implements Grid {
  constructor(rows: number, cols: number) {
    world = [];
    for (let r = 0; r < rows; r++) {
      world.push([]);
      for (let c = 0; c < cols; c++) { world[r].push(new LifeCell()); }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = world[r][c];
        link(me, r - 1, c - 1);
        link(me, r - 1, c);
        link(me, r - 1, c + 1);
        link(me, r, c - 1);
        link(me, r, c + 1);
        link(me, r + 1, c - 1);
        link(me, r + 1, c);
        link(me, r + 1, c + 1);
      }
    }
  }

  cellAt(row: number, col: number): Cell { return world[row][col]; }

  plan(): void {
    for (const r of world) { for (const c of r) { c.plan(); } }
  }

  act(): void {
    for (const r of world) { for (const c of r) { c.act(); } }
  }
}
