import { Cell } from "./Cell"

export class LifeBoard {
  private g: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(ws: number | boolean[][], h = 0) {
    if (typeof ws == "number") {
      let blank: boolean[][] = []
      for (let i = 0; i < h; i++) blank.push(new Array(ws).fill(false))
      this.init(blank)
    } else {
      this.init(ws)
    }
  }

  private init(s: boolean[][]) {
    this.g = s.map(row => row.map(v => new Cell(v)))
    for (let i = 0; i < s.length; i++) {
      for (let j = 0; j < s[0].length; j++) {
        for (let di = -1; di <= 1; di++) {
          for (let dj = -1; dj <= 1; dj++) {
            if (di == i && dj == j) continue // skip itself
            let row = this.g[i + di]
            if (row && row[j + dj]) this.g[i][j].addAdj(row[j + dj])
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (let row of this.g) for (let x of row) x.stage()
    for (let row of this.g) for (let x of row) x.commit()
  }

  // basically getState backwards
  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.g.length; i++) {
      for (let j = 0; j < this.g[i].length; j++) {
        this.g[i][
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.g.length; i++) {
      for (let j = 0; j < this.g[i].length; j++) {
        currentState[i][j] = this.g[i][j].peek()
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.g[r][c].poke(!this.g[r][c].peek())
  }
}
