import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }

    for (let r = 0; r < h; r++) {
      this.cells.push([]);
      for (let c = 0; c < w; c++) {
        this.cells[r].push(new Cell());
      }
    }

    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let a of [r - 1, r, r + 1]) {
          for (let b of [c - 1, c, c + 1]) {
            if (this.cells[a] && this.cells[a][b] && !(a == r && b == c)) {
              this.cells[r][c].addNeighbour(this.cells[a][b]);
            }
          }
        }
      }
    }

    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    for (let row of this.cells) {
      for (let cell of row) cell.checkRules();
    }
    for (let row of this.cells) {
      for (let cell of row) cell.update();
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        if (newState[r][c]) {
          this.cells[r][c].revive();
        }
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++) {
      for (let c = 0; c < currentState[r].length; c++) {
        currentState[r][c] = this.cells[r][c].isLiving();
      }
    }
  }

  toggleState(r: number, c: number): void {
    let cell = this.cells[r][c];
    if (cell.isLiving()) {
      cell.kill();
    }
    if (!cell.isLiving()) {
      cell.revive();
    }
  }
}
