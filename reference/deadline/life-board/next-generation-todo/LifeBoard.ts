import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // 1. get the size
    let across: number;
    let down = h;
    if (typeof widthOrState === 'number') {
      across = widthOrState;
    } else {
      across = widthOrState[0].length;
      down = widthOrState.length;
    }
    // 2. make cells
    for (let m = 0; m < down; m++) {
      this.field.push([...Array(across)].map(() => new Cell()));
    }
    // 3. neighbors
    for (let m = 0; m < down; m++) {
      for (let n = 0; n < across; n++) {
        for (let k = 0; k < 9; k++) {
          const m2 = m + Math.floor(k / 3) - 1;
          const n2 = n + (k % 3) - 1;
          if (k !== 4 && m2 >= 0 && n2 >= 0 && m2 < down && n2 < across) {
            this.field[m][n].addNeighbor(this.field[m2][n2]);
          }
        }
      }
    }
    // 4. copy
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    // TODO two loops?? ask in lab
  }

  setState(newState: boolean[][]): void {
    for (let m = 0; m < this.field.length; m++) {
      for (let n = 0; n < this.field[m].length; n++) {
        this.field[m][n].setAlive(newState[m][n]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let m = 0; m < this.field.length; m++) {
      for (let n = 0; n < this.field[m].length; n++) {
        currentState[m][n] = this.field[m][n].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.field[r][c].toggle;
  }
}
