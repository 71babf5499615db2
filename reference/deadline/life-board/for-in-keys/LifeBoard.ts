import { Cell } from './Cell'

export class LifeBoard {
  private cells: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(thing: any, h = 0) {
    let w = thing
    if (typeof thing != 'number') {
      w = thing[0].length
      h = thing.length
    }
    for (let i = 0; i < h; i++) {
      this.cells[i] = []
      for (let j = 0; j < w; j++) {
        this.cells[i][j] = new Cell()
      }
    }
    for (let r in this.cells) {
      for (let c in this.cells[r]) {
        this.findNeighbors(r, c)
      }
    }
    if (typeof thing != 'number') {
      this.setState(thing)
    }
  }

  findNeighbors(r: any, c: any) {
    let me = this.cells[r][c]
    for (let y of [r - 1, r, r + 1]) {
      for (let x of [c - 1, c, c + 1]) {
        if (this.cells[y] && this.cells[y][x] != me) {
          me.addNeighbor(this.cells[y][x])
        }
      }
    }
  }

  nextGeneration(): void {
    for (let r in this.cells) {
      for (let c in this.cells[r]) {
        this.cells[r][c].getNext()
      }
    }
    for (let r in this.cells) {
      for (let c in this.cells[r]) {
        this.cells[r][c].doNext()
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r in this.cells) {
      for (let c in this.cells[r]) {
        this.cells[r][c].setAlive(newState[r][c])
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r in this.cells) {
      for (let c in this.cells[r]) {
        currentState[r][c] = this.cells[r][c].getAlive()
      }
    }
  }

  toggleState(r: number, c: number): void {
    let alive = this.cells[r][c].getAlive()
    alive = !alive
  }
}
