import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const key = (row: number, col: number) => `${row},${col}`;

export class LifeGrid implements Grid {
  private lookup = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.lookup.set(key(row, col), new LifeCell());
      }
    }

    for (const [where, cell] of this.lookup) {
      const [row, col] = where.split(',').map(Number);
      for (let up = -1; up <= 1; up++) {
        for (let across = -1; across <= 1; across++) {
          const found = this.lookup.get(key(row + up, col + across));
          if (found && found !== cell) {
            cell.addNeighbor(found);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return new LifeCell();
  }

  plan(): void {
    this.lookup.forEach((cell) => cell.plan());
  }

  act(): void {
    this.lookup.forEach((cell) => cell.act());
  }
}
