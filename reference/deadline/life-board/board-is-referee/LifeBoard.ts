import { Cell } from './Cell';

export class LifeBoard {
  private squares: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.makeSquares(widthOrState, h);
    } else {
      this.makeSquares(widthOrState[0].length, widthOrState.length);
    }
  }

  makeSquares(width: number, height: number) {
    for (let y = 0; y < height; y++) {
      this.squares[y] = [];
      for (let x = 0; x < width; x++) {
        this.squares[y][x] = new Cell();
      }
    }
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        for (let y2 = y - 1; y2 < y + 2; y2++) {
          for (let x2 = x - 1; x2 < x + 2; x2++) {
            if (y2 < 0 || x2 < 0 || y2 >= height || x2 >= width) continue;
            if (y2 === y && x2 === x) continue;
            this.squares[y][x].addNeighbor(this.squares[y2][x2]);
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const sq of this.squares.flat()) {
      let amount = 0;
      for (const n of sq.getNeighbors()) {
        if (n.getCurrent()) amount++;
      }
      if (amount === 3) sq.setUpcoming(true);
      else if (amount === 2) sq.setUpcoming(sq.getCurrent());
      else sq.setUpcoming(false);
    }
    for (const sq of this.squares.flat()) {
      sq.moveOn();
    }
  }

  setState(newState: boolean[][]): void {
    for (let y = 0; y < newState.length; y++)
      for (let x = 0; x < newState[0].length; x++) this.squares[y][x].setCurrent(newState[y][x]);
  }

  getState(currentState: boolean[][]): void {
    for (let y = 0; y < currentState.length; y++)
      for (let x = 0; x < currentState[0].length; x++) currentState[y][x] = this.squares[y][x].getCurrent();
  }

  toggleState(r: number, c: number): void {
    this.squares[r][c].setCurrent(!this.squares[r][c].getCurrent());
  }
}
