import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // columns[x][y], like in math class
  private columns: Cell[][] = [];

  constructor(height: number, width: number) {
    while (this.columns.length < width) {
      const column: Cell[] = [];
      while (column.length < height) {
        column.push(new LifeCell());
      }
      this.columns.push(column);
    }
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        const left = Math.max(x - 1, 0);
        const right = Math.min(x + 1, width - 1);
        const top = Math.max(y - 1, 0);
        const bottom = Math.min(y + 1, height - 1);
        for (let nx = left; nx <= right; nx++) {
          for (let ny = top; ny <= bottom; ny++) {
            if (nx !== x || ny !== y) {
              this.columns[x][y].addNeighbor(this.columns[nx][ny]);
            }
          }
        }
      }
    }
  }

  cellAt(y: number, x: number): Cell {
    return this.columns[x][y];
  }

  plan(): void {
    this.tellAll('plan');
  }

  act(): void {
    this.tellAll('act');
  }

  private tellAll(what: 'plan' | 'act'): void {
    for (const column of this.columns) {
      for (const cell of column) {
        cell[what]();
      }
    }
  }
}
