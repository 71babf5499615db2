import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private town: Cell[][] = [];

  constructor(width: number, height: number) {
    for (let y = 0; y < height; y++) {
      const street: Cell[] = [];
      for (let x = 0; x < width; x++) street.push(new LifeCell());
      this.town.push(street);
    }
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const top = y === 0 ? y : y - 1;
        const bottom = y === height - 1 ? y : y + 1;
        const left = x === 0 ? x : x - 1;
        const right = x === width - 1 ? x : x + 1;
        for (let j = top; j <= bottom; j++) {
          for (let i = left; i <= right; i++) {
            if (i !== x || j !== y) this.town[y][x].addNeighbor(this.town[j][i]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    for (const street of this.town) for (const house of street) house.plan();
  }

  act(): void {
    for (const street of this.town) for (const house of street) house.act();
  }
}
