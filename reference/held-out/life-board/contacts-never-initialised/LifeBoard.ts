import { Cell } from './Cell.ts'

export class LifeBoard {
  private world: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(widthOrState: number | boolean[][], h = 0) {
    let start: boolean[][]
    if (typeof widthOrState === 'number') {
      start = []
      for (let i = 0; i < h; i++) {
        start.push(new Array(widthOrState).fill(false))
      }
    } else {
      start = widthOrState
    }

    for (let r = 0; r < start.length; r++) {
      this.world.push([])
      for (let c = 0; c < start[r].length; c++) {
        const cell = new Cell(start[r][c])
        this.world[r].push(cell)
        if (c > 0) {
          cell.shakeHands(this.world[r][c - 1])
        }
        if (r > 0) {
          for (const older of this.world[r - 1].slice(Math.max(0, c - 1), c + 2)) {
            cell.shakeHands(older)
          }
        }
      }
    }
  }

  nextGeneration(): void {
    const everyone = this.world.flat()
    everyone.forEach(cell => cell.lookAround())
    everyone.forEach(cell => cell.moveOn())
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => {
      row.forEach((value, c) => {
        this.world[r][c].become(value)
      })
    })
  }

  getState(currentState: boolean[][]): void {
    this.world.forEach((row, r) => {
      row.forEach((cell, c) => {
        currentState[r][c] = cell.status()
      })
    })
  }

  toggleState(r: number, c: number): void {
    this.world[r][c].invert()
  }
}
