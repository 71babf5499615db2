import { Cell } from './Cell';

export class LifeBoard {
  private static cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      LifeBoard.cells = LifeBoard.build(widthOrState, h);
    } else {
      LifeBoard.cells = LifeBoard.build(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private static build(w: number, h: number): Cell[][] {
    const out: Cell[][] = [];
    for (let n = 0; n < w * h; n++) {
      if (n % w === 0) out.push([]);
      out[out.length - 1].push(new Cell());
    }
    for (let n = 0; n < w * h; n++) {
      const r = Math.floor(n / w);
      const c = n % w;
      const spots = [[r-1, c-1], [r-1, c], [r-1, c+1], [r, c-1], [r, c+1], [r+1, c-1], [r+1, c], [r+1, c+1]];
      spots
        .filter(s => s[0] >= 0 && s[0] < h && s[1] >= 0 && s[1] < w)
        .forEach(s => out[r][c].surroundWith(out[s[0]][s[1]]));
    }
    return out;
  }

  nextGeneration(): void {
    const list = LifeBoard.cells.flat();
    list.forEach(x => x.checkRules());
    list.forEach(x => x.refresh());
  }

  setState(newState: boolean[][]): void {
    LifeBoard.cells.forEach((row, r) => {
      for (let c = 0; c < row.length; c++) row[c].occupy(newState[r][c]);
    });
  }

  getState(currentState: boolean[][]): void {
    LifeBoard.cells.forEach((row, r) => {
      for (let c = 0; c < row.length; c++) currentState[r][c] = row[c].isOccupied();
    });
  }

  toggleState(r: number, c: number): void {
    LifeBoard.cells[r][c].occupy();
  }
}
