import { Cell } from './Cell';

export class LifeBoard {
  private brd: Cell[][] = [];
  private nR: number;
  private nC: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    if (typeof ws === 'number') {
      this.nR = h;
      this.nC = ws;
      this.create();
    } else {
      this.nR = ws.length;
      this.nC = ws[0].length;
      this.create(ws);
    }
    this.link();
  }

  private create(init?: boolean[][]): void {
    for (let r = 0; r < this.nR; r++) {
      this.brd[r] = [];
      for (let c = 0; c < this.nC; c++) {
        this.brd[r][c] = new Cell(init ? init[r][c] : false);
      }
    }
  }

  private link(): void {
    for (let r = 0; r < this.nR; r++) {
      for (let c = 0; c < this.nC; c++) {
        for (let rr = r - 1; rr <= r + 1; rr++) {
          for (let cc = c - 1; cc <= c + 1; cc++) {
            const rowOk = rr >= 0 && rr <= this.nR;
            const colOk = cc >= 0 && cc <= this.nC - 1;
            const same = rr === r && cc === c;
            if (rowOk && colOk && !same) {
              this.brd[r][c].addAdj(this.brd[rr][cc]);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.brd) for (const x of row) x.calc();
    for (const row of this.brd) for (const x of row) x.step();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.nR; r++) {
      for (let c = 0; c < this.nC; c++) {
        currentState[r][c] = this.brd[r][c].alive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.brd[r][c].toggle();
  }
}
