import { Cell } from './Cell'

const DIRS = [
  { r: -1, c: 0 }, { r: -1, c: 1 }, { r: 0, c: 1 }, { r: 1, c: 1 },
  { r: 1, c: 0 }, { r: 1, c: -1 }, { r: 0, c: -1 }, { r: -1, c: -1 }
]

export class LifeBoard {
  private area: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') this.make(widthOrState, h)
    else {
      this.make(widthOrState[0].length, widthOrState.length)
      this.setState(widthOrState)
    }
  }

  private at(r: number, c: number): Cell | null {
    if (r < 0 || c < 0 || r >= this.area.length || c >= this.area[0].length) return null
    return this.area[r][c]
  }

  private make(w: number, h: number) {
    for (let r = 0; r < h; r++) this.area.push(new Array(w).fill(0).map(() => new Cell()))
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        DIRS.forEach((d, slot) => this.area[r][c].putInSlot(slot, this.at(r + d.r, c + d.c)))
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.area) row.forEach(x => x.figureOut())
    for (const row of this.area) row.forEach(x => x.swap())
  }

  setState(newState: boolean[][]): void {
    this.area.forEach((row, r) => row.forEach((x, c) => x.setLit(newState[r][c])))
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.area.length; r++) {
      currentState.push(this.area[r].map(x => x.getLit()))
    }
  }

  toggleState(r: number, c: number): void {
    this.area[r][c].setLit(!this.area[r][c].getLit())
  }
}
