import { Cell } from './Cell'

const DX = [0, 1, 1, 1, 0, -1, -1, -1]
const DY = [-1, -1, 0, 1, 1, 1, 0, -1]

export class LifeBoard {
  // columns[x][y]
  private columns: Cell[][] = []
  private w: number
  private h: number

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(arg: number | boolean[][], h = 0) {
    this.w = typeof arg === 'number' ? arg : arg[0].length
    this.h = typeof arg === 'number' ? h : arg.length
    const column: Cell[] = []
    for (let x = 0; x < this.w; x++) {
      for (let y = 0; y < this.h; y++) {
        column[y] = new Cell()
      }
      this.columns.push(column)
    }
    for (let x = 0; x < this.w; x++) {
      for (let y = 0; y < this.h; y++) {
        this.hookUp(x, y)
      }
    }
    if (typeof arg !== 'number') this.setState(arg)
  }

  private hookUp(x: number, y: number) {
    for (let dir = 0; dir < 8; dir++) {
      const x2 = x + DX[dir]
      const y2 = y + DY[dir]
      if (x2 < 0 || x2 >= this.w) continue
      if (y2 < 0 || y2 >= this.h) continue
      this.columns[x][y].link(dir, this.columns[x2][y2])
    }
  }

  nextGeneration(): void {
    for (const column of this.columns) {
      for (const cell of column) cell.think()
    }
    for (const column of this.columns) {
      for (const cell of column) cell.tick()
    }
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.w; x++) {
      for (let y = 0; y < this.h; y++) {
        this.columns[x][y].turn(newState[y][x])
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let x = 0; x < this.w; x++) {
      for (let y = 0; y < this.h; y++) {
        currentState[y][x] = this.columns[x][y].isOn()
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.columns[c][r]
    cell.turn(!cell.isOn())
  }
}
