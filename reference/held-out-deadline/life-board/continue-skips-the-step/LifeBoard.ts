import { Cell } from './Cell';

export class LifeBoard {
  private table: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w: number;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }
    while (this.table.length < h) {
      const line: Cell[] = [];
      while (line.length < w) {
        line.push(new Cell());
      }
      this.table.push(line);
    }
    this.visit((r, c) => this.introduce(r, c, w, h));
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  private visit(job: (r: number, c: number) => void): void {
    let r = 0;
    while (r < this.table.length) {
      let c = 0;
      while (c < this.table[r].length) {
        job(r, c);
        c = c + 1;
      }
      r = r + 1;
    }
  }

  private introduce(r: number, c: number, w: number, h: number): void {
    let i = r - 1;
    while (i <= r + 1) {
      let j = c - 1;
      while (j <= c + 1) {
        if (i === r && j === c) {
          continue; // not itself
        }
        if (i >= 0 && i < h && j >= 0 && j < w) {
          this.table[r][c].putBeside(this.table[i][j]);
        }
        j = j + 1;
      }
      i = i + 1;
    }
  }

  nextGeneration(): void {
    this.visit((r, c) => this.table[r][c].startTurn());
    this.visit((r, c) => this.table[r][c].endTurn());
  }

  setState(newState: boolean[][]): void {
    this.visit((r, c) => this.table[r][c].make(newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.visit((r, c) => {
      currentState[r][c] = this.table[r][c].check();
    });
  }

  toggleState(r: number, c: number): void {
    this.table[r][c].toggle();
  }
}
