import { Cell } from './Cell'

export class LifeBoard {
  private grid: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(a: number | boolean[][], b?: number) {
    const rows = typeof a == 'number' ? b! : a.length
    const cols = typeof a == 'number' ? a : a[0].length
    for (let r = 0; r < rows; r++) {
      this.grid.push([])
      for (let c = 0; c < cols; c++) {
        const cell = new Cell()
        if (typeof a != 'number') cell.set(a[r][c])
        this.grid[r].push(cell)
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let dr = -1; dr < 2; dr++) {
          for (let dc = -1; dc < 2; dc++) {
            if (dr == 0 && dc == 0) continue
            if (r + dr < 0 || r + dr >= rows) continue
            if (c + dc < 0 || c + dc >= cols) continue
            this.grid[r][c].add(this.grid[r + dr][c + dc])
          }
        }
      }
    }
  }

  nextGeneration() {
    this.grid.forEach(row => row.forEach(cell => cell.choose()))
    this.grid.forEach(row => row.forEach(cell => cell.change()))
  }

  setState(newState: boolean[][]) {
    this.grid.forEach((row, r) => row.forEach((cell, c) => cell.set(newState[r][c])))
  }

  getState(currentState: boolean[][]) {
    for (let r = 0; r < this.grid.length; r++) {
      for (let c = 0; c < this.grid[r].length; c++) {
        currentState[r][c] = this.grid[r][c].isAlive()
      }
    }
  }

  toggleState(r: number, c: number) {
    this.grid[r][c].set(!this.grid[r][c].isAlive())
  }
}
