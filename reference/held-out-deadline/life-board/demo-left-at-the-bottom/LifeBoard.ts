import { Cell } from './Cell';

export class LifeBoard {
  private universe: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const lastRow = (typeof widthOrState === 'number' ? h : widthOrState.length) - 1;
    const lastCol = (typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length) - 1;

    for (let r = 0; r <= lastRow; r++) {
      this.universe[r] = [];
      for (let c = 0; c <= lastCol; c++) this.universe[r][c] = new Cell();
    }

    for (let r = 0; r <= lastRow; r++) {
      for (let c = 0; c <= lastCol; c++) {
        for (let rr = r - 1; rr <= r + 1; rr++) {
          for (let cc = c - 1; cc <= c + 1; cc++) {
            const outside = rr < 0 || cc < 0 || rr > lastRow || cc > lastCol;
            const same = rr === r && cc === c;
            if (!outside && !same) this.universe[r][c].addContact(this.universe[rr][cc]);
          }
        }
      }
    }

    if (typeof widthOrState === 'object') this.setState(widthOrState);
  }

  nextGeneration(): void {
    this.universe.forEach((strip) => strip.forEach((cell) => cell.choose()));
    this.universe.forEach((strip) => strip.forEach((cell) => cell.enter()));
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.universe.length; r++) {
      for (let c = 0; c < this.universe[0].length; c++) this.universe[r][c].setPhase(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.universe.length; r++) {
      for (let c = 0; c < this.universe[0].length; c++) currentState[r][c] = this.universe[r][c].getPhase();
    }
  }

  toggleState(r: number, c: number): void {
    this.universe[r][c].togglePhase();
  }
}

// testing (DELETE BEFORE SUBMITTING)
const blinker = new LifeBoard([
  [false, false, false],
  [true, true, true],
  [false, false, false],
]);
blinker.nextGeneration();
console.log(blinker.getState());
