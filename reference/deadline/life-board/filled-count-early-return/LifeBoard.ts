import { Cell } from './Cell';

export class LifeBoard {
  private mat: Cell[][] = [];
  private wid = 0;
  private hgt = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    if (typeof ws === 'object') {
      this.init(ws[0].length, ws.length);
      this.setState(ws);
    } else this.init(ws, h);
  }

  private init(wid: number, hgt: number): void {
    this.wid = wid;
    this.hgt = hgt;
    for (let k = 0; k < wid * hgt; k++) {
      if (k % wid == 0) this.mat.push([]);
      this.mat[this.mat.length - 1].push(new Cell());
    }
    for (let k = 0; k < wid * hgt; k++) {
      const r = Math.floor(k / wid), c = k % wid;
      for (let a = r - 1; a <= r + 1; a++)
        for (let b = c - 1; b <= c + 1; b++)
          if (a >= 0 && b >= 0 && a < hgt && b < wid && a * wid + b != k) this.mat[r][c].insert(this.mat[a][b]);
    }
  }

  nextGeneration(): void {
    for (let r = 0; r < this.hgt; r++) for (let c = 0; c < this.wid; c++) this.mat[r][c].phaseOne();
    for (let r = 0; r < this.hgt; r++) for (let c = 0; c < this.wid; c++) this.mat[r][c].phaseTwo();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.hgt; r++) for (let c = 0; c < this.wid; c++) this.mat[r][c].setLive(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.hgt; r++) for (let c = 0; c < this.wid; c++) currentState[r][c] = this.mat[r][c].getLive();
  }

  toggleCell(r: number, c: number): void {
    this.mat[r][c].setLive(!this.mat[r][c].getLive());
  }
}

// const b = new LifeBoard(5, 5);
// b.toggleCell(2, 2);
// b.nextGeneration();
