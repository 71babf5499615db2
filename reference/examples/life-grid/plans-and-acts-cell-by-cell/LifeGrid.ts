import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: LifeCell[][] = [];
  private populations: number[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.cells.push(Array.from({ length: cols }, () => new LifeCell()));
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const other of this.surrounding(r, c, rows, cols)) {
          this.cells[r][c].addNeighbor(other);
        }
      }
    }
  }

  private surrounding(r: number, c: number, rows: number, cols: number): LifeCell[] {
    const rs = [r - 1, r, r + 1].filter((i) => i >= 0 && i < rows);
    const cs = [c - 1, c, c + 1].filter((j) => j >= 0 && j < cols);
    const result: LifeCell[] = [];
    for (const i of rs) {
      for (const j of cs) {
        if (i !== r || j !== c) result.push(this.cells[i][j]);
      }
    }
    return result;
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const cell of this.cells.flat()) cell.plan();
  }

  act(): void {
    for (const cell of this.cells.flat()) {
      cell.plan();
      cell.act();
    }
    this.populations.push(this.population());
  }

  // extras for my graph
  population(): number {
    let count = 0;
    for (const cell of this.cells.flat()) {
      if (cell.isAlive()) count++;
    }
    return count;
  }

  history(): number[] {
    return structuredClone(this.populations);
  }

  clear(): void {
    for (const cell of this.cells.flat()) cell.die();
  }
}
