import { Cell } from './Cell'

// NOTE pixels[x][y] like on a screen
export class LifeBoard {
  private pixels: Cell[][] = []
  private W: number
  private H: number

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(p: number | boolean[][], h = 0) {
    this.W = typeof p == 'number' ? p : p[0].length
    this.H = typeof p == 'number' ? h : p.length
    for (let x = 0; x < this.W; x++) {
      this.pixels[x] = []
      for (let y = 0; y < this.H; y++) {
        this.pixels[x][y] = new Cell()
        if (typeof p != 'number') this.pixels[x][y].light(p[y][x])
      }
    }
    for (let x = 0; x < this.W; x++)
      for (let y = 0; y < this.H; y++) this.wire(x, y)
  }

  private wire(x: number, y: number) {
    for (let dx = -1; dx <= 1; dx++) {
      for (let dy = -1; dy <= 1; dy++) {
        if (dx == 0 || dy == 0) continue // not itself
        if (x + dx < 0 || x + dx >= this.W) continue
        if (y + dy < 0 || y + dy >= this.H) continue
        this.pixels[x][y].addToRing(this.pixels[x + dx][y + dy])
      }
    }
  }

  nextGeneration(): void {
    for (let column of this.pixels) column.forEach(p => p.phase1())
    for (let column of this.pixels) column.forEach(p => p.phase2())
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.W; x++)
      for (let y = 0; y < this.H; y++) this.pixels[x][y].light(newState[y][x])
  }

  getState(currentState: boolean[][]): void {
    for (let x = 0; x < this.W; x++)
      for (let y = 0; y < this.H; y++) currentState[y][x] = this.pixels[x][y].isLit()
  }

  toggleState(r: number, c: number): void {
    this.pixels[r][c].toggle()
  }
}
