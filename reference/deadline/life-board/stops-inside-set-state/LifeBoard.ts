import { Cell } from './Cell'

export class LifeBoard {
  private arr: Cell[][] = []

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const rows = typeof widthOrState == 'number' ? h : widthOrState.length
    const cols = typeof widthOrState == 'number' ? widthOrState : widthOrState[0].length
    for (let i = 0; i < rows; i++) {
      this.arr.push([])
      for (let j = 0; j < cols; j++) {
        this.arr[i].push(new Cell(typeof widthOrState != 'number' && widthOrState[i][j]))
      }
    }
    // neighbors
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let x = i - 1; x <= i + 1; x++) {
          for (let y = j - 1; y <= j + 1; y++) {
            if (x > 0 && y > 0 && x < rows && y < cols) {
              if (x != i || y != j) this.arr[i][j].addN(this.arr[x][y])
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const r of this.arr) for (const c of r) c.step1()
    for (const r of this.arr) for (const c of r) c.step2()
  }

  setState(newState: boolean[][]): void {
    // flip the ones that are diffrent
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newState[i].length; j++) {
        if (this.arr[i][j].get() != newState[i][
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.arr.length; i++) {
      for (let j = 0; j < this.arr[i].length; j++) {
        currentState[i][j] = this.arr[i][j].get()
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.arr[r][r].flip()
  }
}
