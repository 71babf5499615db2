import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private lookup = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.lookup.set(`${r},${c}`, new LifeCell());
      }
    }
    for (const [key, cell] of this.lookup) {
      const [r, c] = key.split(',').map(Number);
      for (let i = -1; i <= 1; i++) {
        for (let j = -1; j <= 1; j++) {
          const found = this.lookup.get(`${r + i},${c + j}`);
          if (found && found !== cell) cell.addNeighbor(found);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.lookup.get(`${row},${col}`)!;
  }

  plan(): void {
    this.lookup.forEach((cell) => cell.plan());
  }

  act(): void {
    this.lookup.forEach((cell) => cell.act());
  }
}
