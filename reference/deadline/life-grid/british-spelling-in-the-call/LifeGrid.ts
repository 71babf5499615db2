import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

const STEPS = {
  north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1],
  northEast: [-1, 1], northWest: [-1, -1], southEast: [1, 1], southWest: [1, -1],
}

export class LifeGrid implements Grid {
  private squares: Cell[][] = []

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const line = []
      for (let c = 0; c < cols; c++) line.push(new LifeCell())
      this.squares.push(line)
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const centre = this.squares[r][c]
        for (const [down, along] of Object.values(STEPS)) {
          if (r + down < 0 || r + down === rows || c + along < 0 || c + along === cols) continue
          centre.addNeighbour(this.squares[r + down][c + along])
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col]
  }

  plan(): void {
    this.squares.forEach(line => line.forEach(sq => sq.plan()))
  }

  act(): void {
    this.squares.forEach(line => line.forEach(sq => sq.act()))
  }
}
