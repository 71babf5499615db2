import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function build(rows: number, cols: number): Cell[][] {
  const made: Cell[][] = [];
  for (let r = 0; r < rows; r++) {
    made.push([]);
    for (let c = 0; c < cols; c++) made[r].push(new LifeCell());
  }
  return made;
}

function wire(cells: Cell[][], r: number, c: number): void {
  for (let nr = r - 1; nr <= r + 1; nr++) {
    if (nr < 0 || nr >= cells.length) continue;
    for (let nc = c - 1; nc <= c + 1; nc++) {
      if (nr === r && nc === c) break; // not myself
      if (nc < 0 || nc >= cells[nr].length) continue;
      cells[r][c].addNeighbor(cells[nr][nc]);
    }
  }
}

export class LifeGrid implements Grid {
  private cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = build(rows, cols);
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) wire(this.cells, r, c);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.everyone('plan');
  }

  act(): void {
    this.everyone('act');
  }

  private everyone(what: 'plan' | 'act'): void {
    for (const row of this.cells) {
      for (const cell of row) cell[what]();
    }
  }
}
