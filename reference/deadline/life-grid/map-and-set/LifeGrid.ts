import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function key(row: number, col: number): string {
  return `${row},${col}`;
}

export class LifeGrid implements Grid {
  private lookup = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.lookup.set(key(row, col), new LifeCell());
      }
    }

    for (const [place, cell] of this.lookup) {
      const [row, col] = place.split(',').map(Number);
      const places = [
        key(row - 1, col - 1), key(row - 1, col), key(row - 1, col + 1),
        key(row, col - 1), key(row, col + 1),
        key(row + 1, col - 1), key(row + 1, col), key(row + 1, col + 1),
      ];
      for (const p of places) {
        const peer = this.lookup.get(p);
        if (peer) cell.addNeighbor(peer);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.lookup.get(key(row, col))!;
  }

  plan(): void {
    this.lookup.forEach((cell) => cell.plan());
  }

  act(): void {
    this.lookup.forEach((cell) => cell.act());
  }
}
