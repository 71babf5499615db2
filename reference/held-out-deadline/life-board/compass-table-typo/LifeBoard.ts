import { Cell } from './Cell.js';

const COMPASS = [
  [-1, 0], // N
  [-1, 1], // NE
  [0, 1], // E
  [1, 1], // SE
  [1, 0], // S
  [1, 1], // SW
  [0, -1], // W
  [-1, -1], // NW
];

export class LifeBoard {
  private world: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const height = Array.isArray(widthOrState) ? widthOrState.length : h;
    const width = Array.isArray(widthOrState) ? widthOrState[0].length : widthOrState;
    this.world = Array.from({ length: height }, () => Array.from({ length: width }, () => new Cell()));

    for (const [y, row] of this.world.entries()) {
      for (const [x, cell] of row.entries()) {
        for (const [dy, dx] of COMPASS) {
          const other = this.world[y + dy]?.[x + dx];
          if (other) cell.neighbours.push(other);
        }
      }
    }

    if (Array.isArray(widthOrState)) this.setState(widthOrState);
  }

  nextGeneration(): void {
    const all = this.world.flat();
    for (const cell of all) cell.think();
    for (const cell of all) cell.go();
  }

  setState(newState: boolean[][]): void {
    for (const [y, row] of this.world.entries()) {
      for (const [x, cell] of row.entries()) cell.write(newState[y][x]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [y, row] of this.world.entries()) {
      for (const [x, cell] of row.entries()) currentState[y][x] = cell.read();
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.world[r][c];
    cell.write(!cell.read());
  }
}
