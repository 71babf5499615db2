import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static cells: LifeCell[][];

  constructor(rows: number, cols: number) {
    const made: LifeCell[][] = [];
    for (let r = 0; r < rows; r++) {
      made[r] = [];
      for (let c = 0; c < cols; c++) {
        made[r][c] = new LifeCell();
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const spots = [
          { r: r - 1, c: c - 1 }, { r: r - 1, c: c }, { r: r - 1, c: c + 1 },
          { r: r, c: c - 1 }, { r: r, c: c + 1 },
          { r: r + 1, c: c - 1 }, { r: r + 1, c: c }, { r: r + 1, c: c + 1 },
        ];
        for (const s of spots) {
          if (made[s.r] && made[s.r][s.c]) {
            made[r][c].addNeighbor(made[s.r][s.c]);
          }
        }
      }
    }
    LifeGrid.cells = made;
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.cells[row][col];
  }

  plan(): void {
    LifeGrid.cells.flat().forEach((cell) => cell.plan());
  }

  act(): void {
    LifeGrid.cells.flat().forEach((cell) => cell.act());
  }

  toString(): string {
    return LifeGrid.cells.map((row) => row.join('')).join('\n');
  }
}
