import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private lots: Cell[][] = []

  constructor(rows: number, cols: number) {
    this.makeCells(rows, cols)
  }

  cellAt(row: number, col: number): Cell {
    return this.lots[row][col]
  }

  plan(): void {
    for (const lot of this.everyLot()) lot.plan()
  }

  act(): void {
    for (const lot of this.everyLot()) lot.act()
  }

  // helpers
  private makeCells(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.lots[r] = []
      for (let c = 0; c < cols; c++) {
        this.lots[r][c] = new LifeCell()
      }
    }
  }

  private makeNeighbors(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const rs = [r - 1, r, r + 1].filter(v => v >= 0 && v < rows)
        const cs = [c - 1, c, c + 1].filter(v => v >= 0 && v < cols)
        for (const y of rs) {
          for (const x of cs) {
            if (!(y === r && x === c)) this.lots[r][c].addNeighbor(this.lots[y][x])
          }
        }
      }
    }
  }

  private everyLot(): Cell[] {
    let result: Cell[] = []
    for (const row of this.lots) result = result.concat(row)
    return result
  }
}
