import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static cells: Cell[][];

  public constructor(rows: number, cols: number) {
    const made: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      made.push(Array.from({ length: cols }, () => new LifeCell()));
    }
    for (const [r, line] of made.entries()) {
      for (const [c, cell] of line.entries()) {
        const above = made[r - 1] ?? [];
        const below = made[r + 1] ?? [];
        const maybe = [above[c - 1], above[c], above[c + 1], line[c - 1], line[c + 1], below[c - 1], below[c], below[c + 1]];
        for (const m of maybe) {
          if (m !== undefined) cell.addNeighbor(m);
        }
      }
    }
    LifeGrid.cells = made;
  }

  public cellAt(row: number, col: number): Cell {
    return LifeGrid.cells[row][col];
  }

  public plan(): void {
    LifeGrid.cells.flat().forEach((cell) => cell.plan());
  }

  public act(): void {
    LifeGrid.cells.flat().forEach((cell) => cell.act());
  }
}
