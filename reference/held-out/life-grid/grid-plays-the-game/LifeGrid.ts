import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: Cell[][] = [];
  private changes: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        row.push(new LifeCell());
      }
      this.cells.push(row);
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            if (i < 0 || j < 0 || i >= rows || j >= cols) {
              continue;
            }
            if (i !== r || j !== c) {
              this.cells[r][c].addNeighbor(this.cells[i][j]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.changes = [];
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        const cell = this.cells[r][c];
        let total = 0;
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            const other = this.cells[i]?.[j];
            if (other && other !== cell && other.isAlive()) {
              total++;
            }
          }
        }
        const lives = total === 3 || (total === 2 && cell.isAlive());
        if (lives !== cell.isAlive()) {
          this.changes.push(cell);
        }
      }
    }
  }

  act(): void {
    for (const cell of this.changes) {
      cell.toggle();
    }
    this.changes = [];
  }
}
