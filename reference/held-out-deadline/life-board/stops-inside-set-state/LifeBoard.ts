import { Cell } from './Cell'

export class LifeBoard {
  private stuff: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(thing: number | boolean[][], h = 0) {
    let rows = typeof thing == 'number' ? h : thing.length
    let cols = typeof thing == 'number' ? thing : thing[0].length
    for (let i = 0; i < rows; i++) {
      let tmp: Cell[] = []
      for (let j = 0; j < cols; j++) {
        if (typeof thing == 'number') tmp.push(new Cell())
        else tmp.push(new Cell(thing[i][j]))
      }
      this.stuff.push(tmp)
    }
    // ugly but works
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let a of [i - 1, i, i + 1]) {
          for (let b of [j - 1, j, j + 1]) {
            if (a == -1 || b == -1 || a == rows || b == cols) continue
            if (a == i && b == j) continue
            this.stuff[i][j].addBuddy(this.stuff[a][b])
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (let row of this.stuff) {
      for (let x of row) x.tick()
    }
  }

  // 4 mins left
  setState(newState: boolean[][]): void {
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newSt
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.stuff.length; i++) {
      for (let j = 0; j < this.stuff[i].length; j++) {
        currentState[i][j] = this.stuff[i][j].amAlive()
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.stuff[r][c].switchOver()
  }
}
