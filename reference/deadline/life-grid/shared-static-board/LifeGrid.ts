import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // static so that the helper can see it
  private static spots: Cell[][];

  constructor(rows: number, cols: number) {
    LifeGrid.spots = Array(rows).fill(0).map(() => Array(cols).fill(0).map(() => new LifeCell()));
    for (let i = 0; i < rows * cols; i++) {
      LifeGrid.link(Math.floor(i / cols), i % cols);
    }
  }

  private static link(r: number, c: number): void {
    const s = LifeGrid.spots;
    [s[r - 1], s[r], s[r + 1]]
      .filter((line) => line !== undefined)
      .flatMap((line) => [line[c - 1], line[c], line[c + 1]])
      .filter((spot) => spot !== undefined && spot !== s[r][c])
      .forEach((spot) => s[r][c].addNeighbor(spot));
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.spots[row][col];
  }

  plan(): void {
    LifeGrid.spots.flat().forEach((spot) => spot.plan());
  }

  act(): void {
    LifeGrid.spots.flat().forEach((spot) => spot.act());
  }
}
