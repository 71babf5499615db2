import { Cell } from './Cell';

export class LifeBoard {
  private colony: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let tall = h;
    let wide = 0;
    let start: boolean[][] | null = null;
    if (typeof widthOrState === 'number') {
      wide = widthOrState;
    } else {
      start = widthOrState;
      tall = start.length;
      wide = start[0].length;
    }

    for (let a = 0; a < tall; a++) {
      this.colony[a] = [];
      for (let b = 0; b < wide; b++) {
        this.colony[a][b] = new Cell(start !== null && start[a][b]);
      }
    }

    for (let a = 0; a < tall; a++) {
      for (let b = 0; b < wide; b++) {
        for (let y = a - 1; y < a + 2; y++) {
          if (y < 0 || y === tall) continue;
          for (let x = b - 1; x < b + 2; x++) {
            if (x < 0 || x === wide) continue;
            if (y === a && x === b) continue;
            this.colony[a][b].addTouching(this.colony[y][x]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (let a = 0; a < this.colony.length; a++) {
      for (let b = 0; b < this.colony[a].length; b++) {
        this.colony[a][b].findNextGen();
      }
    }
  }

  setState(newState: boolean[][]): void {
    // TODO need a setter in Cell first
  }

  getState(currentState: boolean[][]): void {
    for (let a = 0; a < this.colony.length; a++) {
      for (let b = 0; b < this.colony[a].length; b++) {
        currentState[a][b] = this.colony[a][b].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.colony[r][c].toggle();
  }
}
