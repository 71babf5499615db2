import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private world: Cell[][] = [];

  // like a screen, 1920 x 1080
  constructor(width: number, height: number) {
    for (let y = 0; y < height; y++) {
      this.world.push([...Array(width)].map(() => new LifeCell()));
    }
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const spots = [[y-1,x-1],[y-1,x],[y-1,x+1],[y,x-1],[y,x+1],[y+1,x-1],[y+1,x],[y+1,x+1]];
        spots
          .filter(([b, a]) => b >= 0 && b < height && a >= 0 && a < width)
          .forEach(([b, a]) => this.world[y][x].addNeighbor(this.world[b][a]));
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.world[row][col];
  }

  plan(): void {
    for (const c of this.world.flat()) c.plan();
  }

  act(): void {
    for (const c of this.world.flat()) c.act();
  }
}
