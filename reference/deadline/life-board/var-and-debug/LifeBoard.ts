import { Cell } from './Cell';

export class LifeBoard {
  private cells : Cell[][] = [];
  private H = 0;
  private W = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      this.W = widthOrState;
      this.H = h;
      this.helper();
    }
    else {
      this.W = widthOrState[0].length;
      this.H = widthOrState.length;
      this.helper();
      this.setState(widthOrState);
    }
  }

  helper() {
    for (var i = 0; i < this.H; i++) {
      this.cells[i] = [];
      for (var j = 0; j < this.W; j++) {
        this.cells[i][j] = new Cell();
      }
    }
    //console.log(this.cells);
    for (var i = 0; i < this.H; i++) {
      for (var j = 0; j < this.W; j++) {
        for (var m = -1; m <= 1; m++) {
          for (var n = -1; n <= 1; n++) {
            if ((m != 0 || n != 0) && this.valid(i + m, j + n)) {
              //console.log(i, j, m, n);
              this.cells[i][j].addNeigh(this.cells[i + m][j + n]);
            }
          }
        }
      }
    }
  }

  valid(i : number, j : number) {
    if (i < 0 || i > this.H) return false;
    if (j < 0 || j >= this.W) return false;
    return true;
  }

  nextGeneration(): void {
    for (var i = 0; i < this.H; i++)
      for (var j = 0; j < this.W; j++) this.cells[i][j].findNext();
    //console.log("here");
    for (var i = 0; i < this.H; i++)
      for (var j = 0; j < this.W; j++) this.cells[i][j].swap();
  }

  setState(newState: boolean[][]): void {
    for (var i = 0; i < this.H; i++)
      for (var j = 0; j < this.W; j++) this.cells[i][j].setCurr(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (var i = 0; i < this.H; i++)
      for (var j = 0; j < this.W; j++) currentState[i][j] = this.cells[i][j].getCurr();
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].setCurr(!this.cells[r][c].getCurr());
  }
}
