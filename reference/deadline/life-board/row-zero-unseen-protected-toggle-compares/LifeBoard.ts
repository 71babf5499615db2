import { Cell } from "./Cell"

export class LifeBoard {
  protected tiles: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == "object") {
      this.create(widthOrState[0].length, widthOrState.length)
      this.setState(widthOrState)
    }
    else {
      this.create(widthOrState, h)
    }
  }

  create(w: number, h: number) {
    for (let i = 0; i < h; i++) {
      let row: Cell[] = []
      for (let j = 0; j < w; j++) row.push(new Cell())
      this.tiles.push(row)
    }
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        let me = this.tiles[i][j]
        this.tryLink(me, i - 1, j)
        this.tryLink(me, i + 1, j)
        this.tryLink(me, i, j - 1)
        this.tryLink(me, i, j + 1)
        this.tryLink(me, i - 1, j - 1)
        this.tryLink(me, i - 1, j + 1)
        this.tryLink(me, i + 1, j - 1)
        this.tryLink(me, i + 1, j + 1)
      }
    }
  }

  tryLink(me: Cell, i: number, j: number) {
    if (i > 0 && j > 0 && i < this.tiles.length && j < this.tiles[0].length) {
      me.link(this.tiles[i][j])
    }
  }

  nextGeneration(): void {
    this.tiles.map(row => row.map(t => t.phaseOne()))
    this.tiles.map(row => row.map(t => t.phaseTwo()))
  }

  setState(newState: boolean[][]): void {
    this.tiles.map((row, i) => row.map((t, j) => t.makeLive(newState[i][j])))
  }

  getState(currentState: boolean[][]): void {
    this.tiles.map((row, i) => row.map((t, j) => currentState[i][j] = t.isLive()))
  }

  toggleState(r: number, c: number): void {
    this.tiles[r][c].toggle()
  }
}
