import { Cell } from './Cell';

export class LifeBoard {
  private arr: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      for (let i = 0; i < h; i++) {
        this.arr[i] = [];
        for (let j = 0; j < widthOrState; j++) {
          this.arr[i][j] = new Cell();
        }
      }
      for (let i = 0; i < this.arr.length; i++)
        for (let j = 0; j < this.arr[i].length; j++)
          for (let p = -1; p <= 1; p++)
            for (let q = -1; q <= 1; q++)
              if ((p != 0 || q != 0) && this.arr[i + p] && this.arr[i + p][j + q])
                this.arr[i][j].addNeighbour(this.arr[i + p][j + q]);
    } else {
      for (let i = 0; i < widthOrState.length; i++) {
        this.arr[i] = [];
        for (let j = 0; j < widthOrState[0].length; j++) {
          this.arr[i][j] = new Cell();
        }
      }
      for (let i = 0; i < this.arr.length; i++)
        for (let j = 0; j < this.arr[i].length; j++)
          for (let p = -1; p <= 1; p++)
            for (let q = -1; q <= 1; q++)
              if ((p != 0 || q != 0) && this.arr[i + p] && this.arr[i + p][j + q])
                this.arr[i][j].addNeighbour(this.arr[i + p][j + q]);
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    for (const row of this.arr) {
      for (const cell of row) {
        let num = 0;
        for (const n of cell.getNeighbors()) {
          if (n.getState()) num++;
        }
        cell.setFuture(num == 3 || (num == 2 && cell.getState()));
      }
    }
    for (const row of this.arr) {
      for (const cell of row) {
        cell.tick();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.arr.length; i++)
      for (let j = 0; j < this.arr[i].length; j++)
        this.arr[i][j].setState(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.arr.length; i++)
      for (let j = 0; j < this.arr[i].length; j++)
        currentState[i][j] = this.arr[i][j].getState();
  }

  toggleState(r: number, c: number): void {
    this.arr[r][c].setState(!this.arr[r][c].getState());
  }
}
