import { Cell } from './Cell'

export class LifeBoard {
  private cells: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w = 0
    if (typeof widthOrState == 'number') w = widthOrState
    else {
      h = widthOrState.length
      w = widthOrState[0].length
    }

    let row: Cell[] = []
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        row[j] = new Cell()
      }
      this.cells[i] = row
    }

    // neighbours
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        for (let k = 0; k < h; k++) {
          if (Math.abs(k - i) > 1) continue
          for (let l = 0; l < w; l++) {
            if (Math.max(Math.abs(k - i), Math.abs(l - j)) == 1) this.cells[i][j].push(this.cells[k][l])
          }
        }
      }
    }

    if (typeof widthOrState != 'number') this.setState(widthOrState)
  }

  nextGeneration(): void {
    for (let r of this.cells) for (let c of r) c.calc()
    for (let r of this.cells) for (let c of r) c.go()
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[i].length; j++) {
        this.cells[i][j].set(newState[i][j])
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[i].length; j++) {
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].set(!this.cells[r][c].get())
  }
}
