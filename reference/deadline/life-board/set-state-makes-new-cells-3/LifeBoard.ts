import { Cell } from "./Cell"

export class LifeBoard {
  private board: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(thing: number | boolean[][], h = 0) {
    let w = typeof thing == "number" ? thing : thing[0].length
    if (typeof thing != "number") h = thing.length

    for (let r = 0; r < h; r++) {
      this.board.push([])
      for (let c = 0; c < w; c++) {
        if (typeof thing == "number") this.board[r].push(new Cell(false))
        else this.board[r].push(new Cell(thing[r][c]))
      }
    }

    let dirs = [{ r: 1, c: 0 }, { r: -1, c: 0 }, { r: 0, c: 1 }, { r: 0, c: -1 },
      { r: 1, c: 1 }, { r: 1, c: -1 }, { r: -1, c: 1 }, { r: -1, c: -1 }]
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let d of dirs) {
          if (r + d.r >= 0 && r + d.r < h && c + d.c >= 0 && c + d.c < w) {
            this.board[r][c].newNeighbor(this.board[r + d.r][c + d.c])
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (let row of this.board) for (let cell of row) cell.getReady()
    for (let row of this.board) for (let cell of row) cell.doIt()
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        this.board[r][c] = new Cell(newState[r][c])
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.board.length; r++) {
      for (let c = 0; c < this.board[r].length; c++) {
        currentState[r][c] = this.board[r][c].getAlive()
      }
    }
  }

  toggleState(r: number, c: number): void {
    let alive = this.board[r][c].getAlive()
    alive = !alive
  }
}
