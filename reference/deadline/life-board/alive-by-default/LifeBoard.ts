import { Cell } from './Cell';

export class LifeBoard {
  private myCells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.makeCells(widthOrState, h);
    } else {
      this.makeCells(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  makeCells(w: number, h: number) {
    for (let i = 0; i < h; i++) {
      let temp: Cell[] = [];
      for (let j = 0; j < w; j++) {
        temp.push(new Cell());
      }
      this.myCells.push(temp);
    }
    // slow but it works
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        for (let a = 0; a < h; a++) {
          if (Math.abs(a - i) > 1) continue;
          for (let b = 0; b < w; b++) {
            if (Math.max(Math.abs(a - i), Math.abs(b - j)) === 1) {
              this.myCells[i][j].addNeighbor(this.myCells[a][b]);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    // sorry ran out of time
    throw new Error('Not implemented');
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newState[0].length; j++) {
        this.myCells[i][j].setAlive(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < currentState.length; i++) {
      for (let j = 0; j < currentState[0].length; j++) {
        currentState[i][j] = this.myCells[i][j].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    let was = this.myCells[r][c].isAlive();
    this.myCells[r][c].setAlive(!was);
  }
}
