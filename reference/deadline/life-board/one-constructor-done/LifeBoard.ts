import { Cell } from './Cell';

export class LifeBoard {
  cellGrid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(wOrState: number | boolean[][], h?: number) {
    if (typeof wOrState === 'number') {
      this.setup(wOrState, h!);
    } else {
      // ask in office hours
      throw new Error('Not implemented');
    }
  }

  // w = cols, h = rows
  private setup(w: number, h: number) {
    for (let i = 0; i < h; i++) {
      this.cellGrid[i] = [];
      for (let j = 0; j < w; j++) {
        this.cellGrid[i][j] = new Cell();
      }
    }
    // has to be after so they all exist
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        let spots = [[i-1,j-1], [i-1,j], [i-1,j+1], [i,j-1], [i,j+1], [i+1,j-1], [i+1,j], [i+1,j+1]];
        for (let s of spots) {
          if (s[0] >= 0 && s[0] < h && s[1] >= 0 && s[1] < w) {
            this.cellGrid[i][j].addNearby(this.cellGrid[s[0]][s[1]]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (let row of this.cellGrid) {
      for (let cell of row) cell.doRules();
    }
    for (let row of this.cellGrid) {
      for (let cell of row) cell.doUpdate();
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newState[i].length; j++) {
        this.cellGrid[i][j].setCurr(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.cellGrid.length; i++) {
      for (let j = 0; j < this.cellGrid[i].length; j++) {
        currentState[i][j] = this.cellGrid[i][j].getCurr();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cellGrid[r][c].setCurr(!this.cellGrid[r][c].getCurr());
  }
}
