// When you are ready to build the board out of cells, add: import { Cell } from './Cell';
import { Cell } from './Cell';

export class LifeBoard {
  private b: Cell[][] = [];
  private temp = 0;
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    //throw new Error('Not implemented');
    if (typeof widthOrState == 'number') { this.stuff(h, widthOrState); }
    else { this.stuff(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState); }
  }

  stuff(R: number, C: number) {
    var i = 0;
    while (i < R) {
      this.b.push([]);
      var j = 0;
      while (j < C) { this.b[i].push(new Cell()); j++; }
      i++;
    }
    for (i = 0; i < R; i++) { for (j = 0; j < C; j++) {
      var me = this.b[i][j];
      if (i != 0) { me.add(this.b[i-1][j]);
        if (j != 0) me.add(this.b[i-1][j-1]);
        if (j != C-1) me.add(this.b[i-1][j+1]); }
      if (i != R-1) { me.add(this.b[i+1][j]);
        if (j != 0) me.add(this.b[i+1][j-1]);
        if (j != C-1) me.add(this.b[i+1][j+1]); }
      if (j != 0) me.add(this.b[i][j-1]);
      if (j != C-1) me.add(this.b[i][j+1]);
      // console.log(i, j, "ok")
    }}
  }

  nextGeneration(): void {
    // DONT put these together it breaks
    for (var pass = 1; pass <= 2; pass++)
    for (var i = 0; i < this.b.length; i++)
    for (var j = 0; j < this.b[i].length; j++) {
      if (pass == 1) this.b[i][j].doRules();
      if (pass == 2) this.b[i][j].doRulesPart2();
    }
  }
  setState(newState: boolean[][]): void {
    for (var i = 0; i < this.b.length; i++) for (var j = 0; j < this.b[i].length; j++) {
        if (newState[i][j] == true) this.b[i][j].setit(true); else this.b[i][j].setit(false);
    }
  }
  getState(currentState: boolean[][]): void {
    for (var i = 0; i < this.b.length; i++) for (var j = 0; j < this.b[i].length; j++) currentState[i][j] = this.b[i][j].getit();
    return;
  }


  toggleState(r: number, c: number): void {
    var old = this.b[r][c].getit();
    var neww = old == true ? false : true;
    this.b[r][c].setit(neww);
  }
}
