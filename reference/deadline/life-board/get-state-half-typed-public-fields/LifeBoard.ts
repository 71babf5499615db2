import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w = 0;
    if (typeof widthOrState == 'number') w = widthOrState;
    else {
      h = widthOrState.length;
      w = widthOrState[0].length;
    }
    for (let i = 0; i < h; i++) {
      this.cells.push([]);
      for (let j = 0; j < w; j++) {
        this.cells[i].push(new Cell());
      }
    }
    let di = [-1, -1, -1, 0, 0, 1, 1, 1];
    let dj = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        for (let k = 0; k < 8; k++) {
          let a = i + di[k];
          let b = j + dj[k];
          if (a > -1 && b > -1 && a < h && b < w) {
            this.cells[i][j].neighbours.push(this.cells[a][b]);
          }
        }
      }
    }
    if (typeof widthOrState != 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (let row of this.cells) {
      for (let cell of row) {
        cell.getNext();
      }
    }
    for (let row of this.cells) {
      for (let cell of row) {
        cell.update();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[i].length; j++) {
        this.cells[i][j].alive = newState[i][j];
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[i].
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].alive = !this.cells[r][c].alive;
  }
}
