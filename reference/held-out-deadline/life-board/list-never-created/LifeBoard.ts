import { Cell } from './Cell';

export class LifeBoard {
  private habitat: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.habitat = [];
    if (typeof widthOrState === 'number') {
      this.populate(h, widthOrState);
    } else {
      this.populate(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private populate(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      this.habitat.push([]);
      for (let c = 0; c < cols; c++) {
        this.habitat[r].push(new Cell());
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const cell = this.habitat[r][c];
        const top = r > 0;
        const bottom = r < rows - 1;
        const left = c > 0;
        const right = c < cols - 1;
        if (top && left) cell.addToNeighbourhood(this.habitat[r - 1][c - 1]);
        if (top) cell.addToNeighbourhood(this.habitat[r - 1][c]);
        if (top && right) cell.addToNeighbourhood(this.habitat[r - 1][c + 1]);
        if (left) cell.addToNeighbourhood(this.habitat[r][c - 1]);
        if (right) cell.addToNeighbourhood(this.habitat[r][c + 1]);
        if (bottom && left) cell.addToNeighbourhood(this.habitat[r + 1][c - 1]);
        if (bottom) cell.addToNeighbourhood(this.habitat[r + 1][c]);
        if (bottom && right) cell.addToNeighbourhood(this.habitat[r + 1][c + 1]);
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.habitat) {
      row.forEach((cell) => cell.judge());
    }
    for (const row of this.habitat) {
      row.forEach((cell) => cell.settle());
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        if (newState[r][c]) {
          this.habitat[r][c].revive();
        } else {
          this.habitat[r][c].kill();
        }
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.habitat.length; r++) {
      for (let c = 0; c < this.habitat[r].length; c++) {
        currentState[r][c] = this.habitat[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    if (this.habitat[r][c].isAlive()) {
      this.habitat[r][c].kill();
    } else {
      this.habitat[r][c].revive();
    }
  }
}
