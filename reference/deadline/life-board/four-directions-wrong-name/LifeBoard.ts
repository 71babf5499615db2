import { Cell } from './Cell'

// board class
export class LifeBoard {
  private arr: Cell[][] = []
  private tall: number
  private wide: number

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.tall = typeof widthOrState == 'object' ? widthOrState.length : h
    this.wide = typeof widthOrState == 'object' ? widthOrState[0].length : widthOrState
    for (let r = 0; r < this.tall; r++) {
      this.arr[r] = []
      for (let c = 0; c < this.wide; c++) this.arr[r][c] = new Cell()
    }
    for (let r = 0; r < this.tall; r++) {
      for (let c = 0; c < this.wide; c++) {
        this.tryAdd(this.arr[r][c], r - 1, c) // up
        this.tryAdd(this.arr[r][c], r + 1, c) // down
        this.tryAdd(this.arr[r][c], r, c - 1) // left
        this.tryAdd(this.arr[r][c], r, c + 1) // right
      }
    }
    if (typeof widthOrState == 'object') this.setState(widthOrState)
  }

  // only adds it if its really there
  private tryAdd(to: Cell, r: number, c: number) {
    if (r > -1 && c > -1 && r < this.tall && c < this.wide) to.addBeside(this.arr[r][c])
  }

  nextGeneration(): void {
    for (let row of this.arr) for (let x of row) x.figureOut()
    for (let row of this.arr) for (let x of row) x.doIt()
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.tall; r++)
      for (let c = 0; c < this.wide; c++) this.arr[r][c].setLit(newState[r][c])
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.tall; r++)
      for (let c = 0; c < this.wide; c++) currentState[r][c] = this.arr[r][c].getLit()
  }

  toggleCell(r: number, c: number): void {
    this.arr[r][c].setLit(!this.arr[r][c].getLit())
  }
}
