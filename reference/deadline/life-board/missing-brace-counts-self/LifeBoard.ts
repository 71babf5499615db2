import { Cell } from './Cell';

export class LifeBoard {
  private theBoard: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w = 0
    if (typeof widthOrState === "number") { w = widthOrState }
    else {
    h = widthOrState.length
    w = widthOrState[0].length
    }
    for (let a = 0; a < h; a++) {
        this.theBoard[a] = []
      for (let b = 0; b < w; b++) {
        this.theBoard[a][b] = new Cell()
        if (typeof widthOrState !== "number") this.theBoard[a][b].setOn(widthOrState[a][b])
      }
    }
    for (let a = 0; a < h; a++) {
    for (let b = 0; b < w; b++) {
        for (let y = a-1; y <= a+1; y++) {
        for (let x = b-1; x <= b+1; x++) {
            if (y >= 0 && y < h && x >= 0 && x < w) {
              this.theBoard[a][b].addNearby(this.theBoard[y][x])
            }
        }}
    }}
  }

  nextGeneration(): void {
    for (const row of this.theBoard) { for (const c of row) c.figureOut() }
      for (const row of this.theBoard) { for (const c of row) c.switchOver() }
  }

  setState(newState: boolean[][]): void {
    for (let a = 0; a < newState.length; a++) {
      for (let b = 0; b < newState[a].length; b++) {
      this.theBoard[a][b].setOn(newState[a][b])
    }
  }

  getState(currentState: boolean[][]): void {
    for (let a = 0; a < currentState.length; a++) {
    for (let b = 0; b < currentState[a].length; b++) {
        currentState[a][b] = this.theBoard[a][b].getOn()
    }}
  }

  toggleState(r: number, c: number): void {
      this.theBoard[r][c].setOn(!this.theBoard[r][c].getOn())
  }
}
