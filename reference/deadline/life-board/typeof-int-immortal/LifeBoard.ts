import { Cell } from './Cell';

export class LifeBoard {
  private theBoard: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(thing: any, h?: any) {
    if (typeof thing === 'int') {
      this.makeIt(thing, h)
    }
    else {
      let s = thing as boolean[][]
      this.makeIt(s[0].length, s.length)
      this.setState(s)
    }
  }

  private makeIt(w: number, h: number) {
    for (let y = 0; y < h; y++) {
      let temp = []
      for (let x = 0; x < w; x++) { temp.push(new Cell()) }
      this.theBoard.push(temp)
    }

    for (let y = 0; y < h; y++) { for (let x = 0; x < w; x++) {
      let top = y == 0 ? 0 : y - 1
      let bottom = y == h - 1 ? y : y + 1
      let left = x == 0 ? 0 : x - 1
      let right = x == w - 1 ? x : x + 1
      for (let yy = top; yy <= bottom; yy++) { for (let xx = left; xx <= right; xx++) {
        if (yy != y || xx != x) { this.theBoard[y][x].putBeside(this.theBoard[yy][xx]) }
      } }
    } }
  }

  nextGeneration(): void {
    this.theBoard.forEach((r) => { r.forEach((c) => { c.getReady() }) })
    this.theBoard.forEach((r) => { r.forEach((c) => { c.nextTurn() }) })
  }

  setState(newState: boolean[][]): void {
    this.theBoard.forEach((r, y) => { r.forEach((c, x) => { c.makeAlive(newState[y][x]) }) })
  }

  getState(currentState: boolean[][]): void {
    this.theBoard.forEach((r, y) => { r.forEach((c, x) => { currentState[y][x] = c.alive() }) })
  }

  toggleState(r: number, c: number): void {
    let old = this.theBoard[r][c].alive()
    this.theBoard[r][c].makeAlive(!old)
  }
}
