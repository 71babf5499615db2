import { Cell } from './Cell';

export class LifeBoard {
  private area: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.area = this.emptyArea(widthOrState, h);
    } else {
      this.area = this.emptyArea(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private emptyArea(w: number, h: number): Cell[][] {
    return new Array(h).fill(0).map(() => new Array(w).fill(0).map(() => new Cell()));
  }

  private groupFor(r: number, c: number): Cell[] {
    let group = [];
    let up = r != 0;
    let down = r != this.area.length - 1;
    let left = c != 0;
    let right = c != this.area[0].length - 1;
    if (up) {
      group.push(this.area[r-1][c]);
      if (left) group.push(this.area[r-1][c-1]);
      if (right) group.push(this.area[r-1][c+1]);
    }
    if (down) {
      group.push(this.area[r+1][c]);
      if (left) group.push(this.area[r+1][c-1]);
      if (right) group.push(this.area[r+1][c+1]);
    }
    if (left) group.push(this.area[r][c-1]);
    if (right) group.push(this.area[r][c+1]);
    return group;
  }

  nextGeneration(): void {
    for (let r = 0; r < this.area.length; r++) {
      for (let c = 0; c < this.area[r].length; c++) {
        this.area[r][c].setGroup(this.groupFor(r, c));
        this.area[r][c].getReady();
      }
    }
    this.area.forEach(row => row.forEach(cell => cell.change()));
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.area.length; r++) {
      for (let c = 0; c < this.area[r].length; c++) {
        this.area[r][c].setLife(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.area.length; r++) {
      let row = [];
      for (let c = 0; c < this.area[r].length; c++) {
        row.push(this.area[r][c].hasLife());
      }
      currentState.push(row);
    }
  }

  toggleState(r: number, c: number): void {
    this.area[r][c].setLife(this.area[r][c].hasLife() == false);
  }
}
