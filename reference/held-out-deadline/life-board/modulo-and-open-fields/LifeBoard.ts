import { Cell } from './Cell'

export class LifeBoard {
  private g: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(a: number | boolean[][], b = 0) {
    const W = typeof a == 'number' ? a : a[0].length
    const H = typeof a == 'number' ? b : a.length
    for (let y = 0; y < H; y++) {
      this.g[y] = []
      for (let x = 0; x < W; x++) this.g[y][x] = new Cell()
    }
    for (let y = 0; y < H; y++)
      for (let x = 0; x < W; x++)
        for (const dy of [-1, 0, 1])
          for (const dx of [-1, 0, 1]) {
            if (dy == 0 && dx == 0) continue
            // this stops the undefined error
            const ny = (y + dy + H) % H
            const nx = (x + dx + W) % W
            this.g[y][x].link(this.g[ny][nx])
          }
    if (typeof a != 'number') this.setState(a)
  }

  nextGeneration(): void {
    for (const c of this.g.flat()) c.think()
    for (const c of this.g.flat()) c.go()
  }

  setState(s: boolean[][]): void {
    for (let y = 0; y < s.length; y++)
      for (let x = 0; x < s[y].length; x++) this.g[y][x].put(s[y][x])
  }

  getState(s: boolean[][]): void {
    for (let y = 0; y < this.g.length; y++)
      for (let x = 0; x < this.g[y].length; x++) s[y][x] = this.g[y][x].isOn()
  }

  toggleState(r: number, c: number): void {
    this.g[r][c].put(!this.g[r][c].isOn())
  }
}
