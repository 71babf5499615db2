import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private lookup = new Map<string, Cell>();

  /**
   * @param rows how many rows
   * @param cols how many columns
   */
  constructor(readonly rows: number, readonly cols: number) {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.lookup.set(`${r},${c}`, new LifeCell());
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const centre = this.cellAt(r, c);
        for (let i = -1; i <= 1; i++) {
          for (let j = -1; j <= 1; j++) {
            const found = this.lookup.get(`${r + i},${c + j}`);
            if (found && found !== centre) centre.addNeighbor(found);
          }
        }
      }
    }
  }

  /** @returns the cell there */
  cellAt(row: number, col: number): Cell {
    return this.lookup.get(`${row},${col}`)!;
  }

  plan(): void {
    for (const cell of this.lookup.values()) cell.plan();
  }

  act(): void {
    for (const cell of this.lookup.values()) cell.act();
  }
}
