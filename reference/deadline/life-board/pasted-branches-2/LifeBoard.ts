import { Cell } from './Cell';
export class LifeBoard {
  private b: Cell[][] = [];
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    if (typeof ws == 'number') {
      for (var i = 0; i < h; i++) {
        this.b[i] = [];
        for (var j = 0; j < ws; j++) { this.b[i][j] = new Cell(false); }
      }
      for (var i = 0; i < this.b.length; i++) {
        for (var j = 0; j < this.b[0].length; j++) {
          for (var k = i - 1; k < i + 2; k++) {
            for (var l = j - 1; l < j + 2; l++) {
              if (k == i && l == j) { continue; }
              if (k > -1 && l > -1 && k < this.b.length && l < this.b[0].length) { this.b[i][j].addNb(this.b[k][l]); }
            }
          }
        }
      }
    } else {
      for (var i = 0; i < ws.length; i++) {
        this.b[i] = [];
        for (var j = 0; j < ws[0].length; j++) { this.b[i][j] = new Cell(ws[i][j]); }
      }
      for (var i = 0; i < this.b.length; i++) {
        for (var j = 0; j < this.b[0].length; j++) {
          for (var k = i - 1; k < i + 2; k++) {
            for (var l = j - 1; l < j + 2; l++) {
              if (k > -1 && l > -1 && k < this.b.length && l < this.b[0].length) { this.b[i][j].addNb(this.b[k][l]); }
            }
          }
        }
      }
    }
  }
  nextGeneration(): void {
    for (var r of this.b) { for (var x of r) { x.step1(); } }
    for (var r of this.b) { for (var x of r) { x.step2(); } }
  }
  setState(newState: boolean[][]): void {
    for (var i = 0; i < this.b.length; i++) {
      for (var j = 0; j < this.b[0].length; j++) { this.b[i][j].setCur(newState[i][j]); }
    }
  }
  getState(currentState: boolean[][]): void {
    for (var i = 0; i < this.b.length; i++) {
      for (var j = 0; j < this.b[0].length; j++) { currentState[i][j] = this.b[i][j].getCur(); }
    }
  }
  toggleState(r: number, c: number): void {
    this.b[r][c].setCur(!this.b[r][c].getCur());
  }
}
