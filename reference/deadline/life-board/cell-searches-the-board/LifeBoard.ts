import { Cell } from './Cell';

export class LifeBoard {
  private all: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let sizeX: number, sizeY: number;
    if (typeof widthOrState === 'object') {
      sizeX = widthOrState[0].length;
      sizeY = widthOrState.length;
    } else {
      sizeX = widthOrState;
      sizeY = h;
    }
    for (let y = 0; y < sizeY; y++) {
      this.all.push([]);
      for (let x = 0; x < sizeX; x++) {
        this.all[y].push(new Cell(x, y, this.all));
      }
    }
    if (typeof widthOrState === 'object') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (const line of this.all) {
      for (const spot of line) spot.scan();
    }
    for (const line of this.all) {
      for (const spot of line) spot.refresh();
    }
  }

  setState(newState: boolean[][]): void {
    for (const y in newState) {
      for (const x in newState[y]) this.all[y][x].setLife(newState[y][x]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (const y in this.all) {
      for (const x in this.all[y]) currentState[y][x] = this.all[y][x].amAlive();
    }
  }

  toggleState(r: number, c: number): void {
    this.all[r][c].setLife(true); // switch it on
  }
}
