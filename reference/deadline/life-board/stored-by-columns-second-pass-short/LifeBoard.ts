import { Cell } from './Cell'

// NOTE cells[x][y] like in maths, so x is the column and y is the row
export class LifeBoard {
  private cells: Cell[][] = []
  private width: number
  private height: number

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.width = widthOrState
      this.height = h
    } else {
      this.width = widthOrState[0].length
      this.height = widthOrState.length
    }
    for (let x = 0; x < this.width; x++) {
      this.cells[x] = []
      for (let y = 0; y < this.height; y++) {
        this.cells[x][y] = new Cell(typeof widthOrState === 'number' ? false : widthOrState[y][x])
      }
    }
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) {
        this.joinUp(x, y)
      }
    }
  }

  private joinUp(x: number, y: number) {
    for (const nx of [x - 1, x, x + 1]) {
      for (const ny of [y - 1, y, y + 1]) {
        if (nx === x && ny === y) continue
        if (this.cells[nx] && this.cells[nx][ny]) this.cells[x][y].addAdjacent(this.cells[nx][ny])
      }
    }
  }

  nextGeneration(): void {
    for (let x = 0; x <= this.width - 1; x++) {
      for (let y = 0; y <= this.height - 1; y++) {
        this.cells[x][y].calculate()
      }
    }
    for (let x = 0; x <= this.width - 1; x++) {
      for (let y = 0; y < this.height - 1; y++) {
        this.cells[x][y].update()
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) {
        this.cells[x][y].setOn(newState[y][x])
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) {
        currentState[y][x] = this.cells[x][y].getOn()
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[c][r].setOn(!this.cells[c][r].getOn())
  }
}
