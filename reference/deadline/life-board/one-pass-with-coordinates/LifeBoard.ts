import { Cell } from "./Cell";

export class LifeBoard {
  private squares: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w;
    if (typeof widthOrState == "number") {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }
    for (let r = 0; r < h; r++) {
      let line = [];
      for (let c = 0; c < w; c++) line.push(new Cell(r, c));
      this.squares.push(line);
    }
    // every cell checks the rows close to it
    for (let r = 0; r < h; r++) {
      let close = this.squares.slice(Math.max(r - 1, 0), r + 2).flat();
      for (let me of this.squares[r]) {
        for (let other of close) me.maybeAdd(other);
      }
    }
    if (typeof widthOrState != "number") this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (let line of this.squares) {
      for (let sq of line) {
        sq.decide();
        sq.apply();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++)
      for (let c = 0; c < newState[0].length; c++) this.squares[r][c].setOn(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++)
      for (let c = 0; c < currentState[0].length; c++) currentState[r][c] = this.squares[r][c].isOn();
  }

  toggleState(r: number, c: number): void {
    this.squares[r][c].setOn(!this.squares[r][c].isOn());
  }
}
