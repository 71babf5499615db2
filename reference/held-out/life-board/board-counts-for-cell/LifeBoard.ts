import { Cell } from './Cell';

const DIRECTIONS = [
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: -1, y: 1 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];

export class LifeBoard {
  private columns: Array<Array<Cell>> = [];
  private w = 0;
  private h = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'object') {
      this.init(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
      return;
    }
    this.init(widthOrState, h);
  }

  private init(w: number, h: number): void {
    this.w = w;
    this.h = h;
    for (let x = 0; x < w; x++) {
      const column = new Array<Cell>(h);
      for (let y = 0; y < h; y++) {
        column[y] = new Cell(false);
      }
      this.columns.push(column);
    }
    for (let x = 0; x < w; x++) {
      for (let y = 0; y < h; y++) {
        for (const d of DIRECTIONS) {
          if (this.inside(x + d.x, y + d.y)) {
            this.columns[x][y].attach(this.columns[x + d.x][y + d.y]);
          }
        }
      }
    }
  }

  private inside(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.w && y < this.h;
  }

  private score(cell: Cell): number {
    const lit = cell.getAdjacent().filter((other) => other.read());
    return lit.length;
  }

  nextGeneration(): void {
    for (const column of this.columns) {
      for (const cell of column) {
        cell.decide(this.score(cell));
      }
    }
    for (const column of this.columns) {
      for (const cell of column) {
        cell.advance();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.w; x++) {
      for (let y = 0; y < this.h; y++) {
        this.columns[x][y].write(newState[y][x]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let x = 0; x < this.w; x++) {
      for (let y = 0; y < this.h; y++) {
        currentState[y][x] = this.columns[x][y].read();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.columns[c][r];
    cell.write(!cell.read());
  }
}
