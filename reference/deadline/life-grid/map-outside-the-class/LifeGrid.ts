import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

let lookup = new Map<string, Cell>();

function key(r, c) {
  return `${r},${c}`;
}

export class LifeGrid implements Grid {
  constructor(rows: number, cols: number) {
    lookup = new Map();
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        lookup.set(key(r, c), new LifeCell());
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const spots = [
          key(r - 1, c - 1), key(r - 1, c), key(r - 1, c + 1),
          key(r, c - 1), key(r, c + 1),
          key(r + 1, c - 1), key(r + 1, c), key(r + 1, c + 1),
        ];
        for (const spot of spots) {
          const found = lookup.get(spot);
          if (found) this.cellAt(r, c).addNeighbor(found);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return lookup.get(key(row, col))!;
  }

  plan(): void {
    lookup.forEach((cell) => cell.plan());
  }

  act(): void {
    lookup.forEach((cell) => cell.act());
  }
}
