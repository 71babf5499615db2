import { Cell } from './Cell'

export class LifeBoard {
  private cells: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(p: number | boolean[][], q?: number) {
    const h = typeof p == 'number' ? q! : p.length
    const w = typeof p == 'number' ? p : p[0].length
    for (let y = 0; y < h; y++) {
      this.cells[y] = []
      for (let x = 0; x < w; x++) this.cells[y][x] = new Cell()
    }
    this.visit((cell, y, x) => {
      for (let k = 0; k < 9; k++) {
        const ny = y + Math.floor(k / 3) - 1
        const nx = x + (k % 3) - 1
        if (k != 4 && ny >= 0 && ny < h && nx >= 0 && nx < w) cell.addNear(this.cells[ny][nx])
      }
    })
    if (typeof p != 'number') this.setState(p)
  }

  visit = (f: (cell: Cell, y: number, x: number) => void): void => {
    this.cells.forEach((row, y) => row.forEach((cell, x) => f(cell, y, x)))
  }

  nextGeneration = (): void => {
    this.visit(cell => cell.findNext())
    this.visit(cell => cell.goNext())
  }

  setState = (newState: boolean[][]): void => {
    this.visit((cell, y, x) => cell.setOn(newState[y][x]))
  }

  getState = (currentState: boolean[][]): void => {
    this.visit((cell, y, x) => { currentState[y][x] = cell.isOn() })
  }

  toggleState = (r: number, c: number): void => {
    this.cells[r][c].setOn(!this.cells[r][c].isOn())
  }
}
