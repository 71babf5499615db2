import { Cell } from './Cell';

var R = 0;
var C = 0;

export class LifeBoard {
  private b: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(p: any, h = 0) {
    var given = typeof p != 'number';
    R = given ? p.length : h;
    C = given ? p[0].length : p;
    var i, j;
    for (i = 0; i < R; i++) {
      this.b[i] = [];
      for (j = 0; j < C; j++) this.b[i][j] = new Cell(given ? p[i][j] : false);
    }
    var di = [1, 1, 1, 0, 0, -1, -1, -1];
    var dj = [1, 0, -1, 1, -1, 1, 0, -1];
    for (i = 0; i < R; i++)
      for (j = 0; j < C; j++)
        for (var k = 0; k < 8; k++) {
          var u = i + di[k], v = j + dj[k];
          if (u > -1 && v > -1 && u < R && v < C) this.b[i][j].join(this.b[u][v]);
        }
  }

  nextGeneration(): void {
    for (var i = 0; i < R; i++) for (var j = 0; j < C; j++) this.b[i][j].calc();
    for (var i = 0; i < R; i++) for (var j = 0; j < C; j++) this.b[i][j].upd();
  }

  setState(s: boolean[][]): void {
    for (var i = 0; i < R; i++) for (var j = 0; j < C; j++) this.b[i][j].put(s[i][j]);
  }

  getState(s: boolean[][]): void {
    for (var i = 0; i < R; i++)
      for (var j = 0; j < C; j++)
        if (this.b[i][j].val()) s[i][j] = true;
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].put(!this.b[r][c].val());
  }
}
