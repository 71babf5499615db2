import { Cell } from './Cell'

export class LifeBoard {
  private grid: Cell[][]
  private w: number
  private h: number

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      this.w = widthOrState
      this.h = h
    } else {
      this.w = widthOrState[0].length
      this.h = widthOrState.length
    }

    this.grid = []
    for (let r = 0; r < this.h; r++) {
      this.grid.push([])
      for (let c = 0; c < this.w; c++) {
        this.grid[r].push(new Cell())
      }
    }

    for (let r = 0; r < this.h; r++) {
      for (let c = 0; c < this.w; c++) {
        let list: Cell[] = []
        // top left
        if (r > 0 && c > 0) list.push(this.grid[r - 1][c - 1])
        // top
        if (r > 0) list.push(this.grid[r - 1][c])
        // top right
        if (r > 0 && c < this.h - 1) list.push(this.grid[r - 1][c + 1])
        // left
        if (c > 0) list.push(this.grid[r][c - 1])
        // right
        if (c < this.w - 1) list.push(this.grid[r][c + 1])
        // bottom left
        if (r < this.h - 1 && c > 0) list.push(this.grid[r + 1][c - 1])
        // bottom
        if (r < this.h - 1) list.push(this.grid[r + 1][c])
        // bottom right
        if (r < this.h - 1 && c < this.w - 1) list.push(this.grid[r + 1][c + 1])
        this.grid[r][c].setNeighbours(list)
      }
    }

    if (typeof widthOrState != 'number') this.setState(widthOrState)
  }

  nextGeneration(): void {
    this.grid.forEach(row => row.forEach(cell => cell.think()))
    this.grid.forEach(row => row.forEach(cell => cell.update()))
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.h; r++) {
      for (let c = 0; c < this.w; c++) {
        this.grid[r][c].setState(newState[r][c])
      }
    }
  }

  getState(currentState: boolean[][]): void {
    currentState = []
    for (let r = 0; r < this.h; r++) {
      currentState[r] = []
      for (let c = 0; c < this.w; c++) {
        currentState[r][c] = this.grid[r][c].getState()
      }
    }
  }

  toggleState(r: number, c: number): void {
    if (this.grid[r][c].getState()) this.grid[r][c].setState(false)
    else this.grid[r][c].setState(true)
  }
}
