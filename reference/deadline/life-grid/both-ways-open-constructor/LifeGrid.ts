import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private grid : Cell[][] = []

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
        this.grid[i] = []
        for (let j = 0; j < cols; j++) {
          this.grid[i][j] = new LifeCell()
        }
    }
    const dx = [-1, -1, -1, 0, 0, 1, 1, 1]
    const dy = [-1, 0, 1, -1, 1, -1, 0, 1]
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
      for (let k = 0; k < 8; k++) {
        let a = i + dx[k], b = j + dy[k]
        if (a >= 0 && b >= 0 && a < rows && b < cols) {
          this.grid[i][j].addNeighbor(this.grid[a][b])
          this.grid[a][b].addNeighbor(this.grid[i][j])
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col]
  }

  plan(): void {
    this.grid.forEach(r => r.forEach(c => c.plan()))
  }

  act(): void {
    this.grid.forEach(r => r.forEach(c => c.act()))
  }
}
