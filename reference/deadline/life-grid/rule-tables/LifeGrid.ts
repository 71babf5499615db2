import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static store: Cell[][];

  constructor(rows: number, cols: number) {
    const made: Cell[][] = [];
    for (let i = 0; i < rows; ++i) {
      made[i] = [];
      for (let j = 0; j < cols; ++j) {
        made[i][j] = new LifeCell();
      }
    }
    LifeGrid.hookUp(made);
    LifeGrid.store = made;
  }

  private static hookUp(cells: Cell[][]): void {
    const tall = cells.length;
    const wide = cells[1].length;
    for (let i = 0; i < tall; ++i) {
      for (let j = 0; j < wide; ++j) {
        const top = i === 0 ? i : i - 1;
        const bottom = i === tall - 1 ? i : i + 1;
        const first = j === 0 ? j : j - 1;
        const last = j === wide - 1 ? j : j + 1;
        for (let u = top; u <= bottom; ++u) {
          for (let v = first; v <= last; ++v) {
            if (cells[u][v] !== cells[i][j]) cells[i][j].addNeighbor(cells[u][v]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.store[row][col];
  }

  plan(): void {
    LifeGrid.store.flat().forEach((c) => c.plan());
  }

  act(): void {
    LifeGrid.store.flat().forEach((c) => c.act());
  }
}
