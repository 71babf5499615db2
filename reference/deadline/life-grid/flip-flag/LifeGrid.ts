import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const range = (n: number): number[] => [...Array(n).keys()];

export class LifeGrid implements Grid {
  private dish: LifeCell[][];

  constructor(rows: number, cols: number) {
    this.dish = range(rows).map(() => range(cols).map(() => new LifeCell()));

    for (const r of range(rows)) {
      for (const c of range(cols)) {
        for (const y of [r - 1, r, r + 1]) {
          for (const x of [c - 1, c, c + 1]) {
            const rowOk = y >= 0 && y < rows;
            const colOk = x > 0 && x < cols;
            const isMe = y === r && x === c;
            if (rowOk && colOk && !isMe) {
              this.dish[r][c].addNeighbor(this.dish[y][x]);
            }
          }
        }
      }
    }
  }

  cellAt = (row: number, col: number): Cell => this.dish[row][col];

  plan = (): void => {
    for (const cell of this.dish.flat()) cell.plan();
  };

  act = (): void => {
    for (const cell of this.dish.flat()) cell.act();
  };
}
