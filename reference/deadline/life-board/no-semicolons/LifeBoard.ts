import { Cell } from './Cell'

export class LifeBoard {
  private grid: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.make(widthOrState, h)
    } else {
      this.make(widthOrState[0].length, widthOrState.length)
      this.setState(widthOrState)
    }
  }

  // cells first then friends
  private make(w: number, h: number) {
    for (let y = 0; y < h; y++) {
      const line: Cell[] = []
      for (let x = 0; x < w; x++) line.push(new Cell())
      this.grid.push(line)
    }
    for (let y = 0; y < h; y++) {
      for (let x = 0; x < w; x++) {
        for (const dy of [-1, 0, 1]) {
          for (const dx of [-1, 0, 1]) {
            if (dx === 0 && dy === 0) continue
            if (y + dy < 0 || y + dy >= h) continue
            if (x + dx < 0 || x + dx >= w) continue
            this.grid[y][x].meet(this.grid[y + dy][x + dx])
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const line of this.grid) {
      for (const cell of line) {
        cell.prepare()
        cell.go()
      }
    }
  }

  setState(newState: boolean[][]): void {
    this.grid.forEach((line, y) => line.forEach((cell, x) => cell.write(newState[y][x])))
  }

  getState(currentState: boolean[][]): void {
    currentState = this.grid.map(line => line.map(cell => cell.read()))
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].write(!this.grid[r][c].read())
  }
}
