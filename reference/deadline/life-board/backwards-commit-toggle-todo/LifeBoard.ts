import { Cell } from './Cell';

export class LifeBoard {
  private brd: Cell[][] = [];
  private wd: number;
  private ht: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let st: boolean[][] | undefined;
    if (typeof widthOrState === 'number') {
      this.wd = widthOrState; this.ht = h;
    } else {
      st = widthOrState;
      this.wd = st[0].length; this.ht = st.length;
    }
    for (let i = 0; i < this.ht; i++) {
      let rw = [];
      for (let j = 0; j < this.wd; j++) rw.push(new Cell());
      this.brd.push(rw);
    }
    for (let i = 0; i < this.ht; i++) {
      for (let j = 0; j < this.wd; j++) {
        let spots = [[i-1,j-1],[i-1,j],[i-1,j+1],[i,j-1],[i,j+1],[i+1,j-1],[i+1,j],[i+1,j+1]];
        spots = spots.filter(s => s[0] >= 0 && s[1] >= 0 && s[0] < this.ht && s[1] < this.wd);
        //console.log(i, j, spots.length);
        for (let s of spots) this.brd[i][j].giveNeigh(this.brd[s[0]][s[1]]);
      }
    }
    if (st) this.setState(st);
  }

  nextGeneration(): void {
    for (let i = 0; i < this.ht; i++) for (let j = 0; j < this.wd; j++) this.brd[i][j].workOutNext();
    //console.log("here");
    for (let i = 0; i < this.ht; i++) for (let j = 0; j < this.wd; j++) this.brd[i][j].goToNext();
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.ht; i++) for (let j = 0; j < this.wd; j++) this.brd[i][j].setTo(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.ht; i++) for (let j = 0; j < this.wd; j++) currentState[i][j] = this.brd[i][j].alive();
  }

  toggleState(r: number, c: number): void {
    // TODO
  }
}
