import { Cell } from "./Cell"

export class LifeBoard {
  private squares: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (Array.isArray(widthOrState)) {
      this.make(widthOrState[0].length, widthOrState.length)
      this.setState(widthOrState)
    } else {
      this.make(widthOrState, h)
    }
  }

  private make(w: number, h: number) {
    for (let y = 0; y < h; y++) {
      const line: Cell[] = []
      for (let x = 0; x < w; x++) line.push(new Cell(y + "," + x))
      this.squares.push(line)
    }
    this.squares.forEach((line, y) => {
      line.forEach((sq, x) => sq.setFriends(this.friendsOf(y, x)))
    })
  }

  private friendsOf(y: number, x: number): Cell[] {
    const found: Cell[] = []
    this.squares.forEach((line, y2) => {
      if (Math.abs(y - y2) > 1) return
      line.forEach((sq, x2) => {
        if (Math.abs(x - x2) <= 1 && sq !== this.squares[y][x]) found.push(sq)
      })
    })
    return found
  }

  nextGeneration(): void {
    this.squares.forEach(line => line.forEach(sq => sq.think()))
    this.squares.forEach(line => line.forEach(sq => sq.go()))
  }

  setState(newState: boolean[][]): void {
    this.squares.forEach((line, y) => line.forEach((sq, x) => sq.set(newState[y][x])))
  }

  getState(currentState: boolean[][]): void {
    currentState = this.squares.map(line => line.map(sq => sq.get()))
  }

  toggleState(r: number, c: number): void {
    this.squares[r][c].flip()
  }
}
