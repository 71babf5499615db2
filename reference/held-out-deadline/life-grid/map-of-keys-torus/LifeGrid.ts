import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function key(r: number, c: number): string {
  return `${r},${c}`;
}

export default class LifeGrid implements Grid {
  private lookup = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++)
      for (let c = 0; c < cols; c++)
        this.lookup.set(key(r, c), new LifeCell());

    for (let r = 0; r < rows; r++)
      for (let c = 0; c < cols; c++)
        for (let dr = -1; dr < 2; dr++)
          for (let dc = -1; dc < 2; dc++) {
            if (dr === 0 && dc === 0) continue;
            // % keeps it in range
            const nr = (r + dr + rows) % rows;
            const nc = (c + dc + cols) % cols;
            const found = this.lookup.get(key(nr, nc));
            if (found !== undefined) this.cellAt(r, c).addNeighbor(found);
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
