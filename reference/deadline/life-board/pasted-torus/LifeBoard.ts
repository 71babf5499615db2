import { Cell } from './Cell.js';

const OFFSETS = [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

export class LifeBoard {
  private readonly universe: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const width = Array.isArray(widthOrState) ? widthOrState[0].length : widthOrState;
    const height = Array.isArray(widthOrState) ? widthOrState.length : h;
    this.universe = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => new Cell(x, y)),
    );
    this.each((cell, x, y) => {
      // modulo keeps the index in range
      cell.setNeighbors(
        OFFSETS.map(([dx, dy]) => this.universe[(y + dy + height) % height][(x + dx + width) % width]),
      );
    });
    if (Array.isArray(widthOrState)) this.setState(widthOrState);
  }

  private each(fn: (cell: Cell, x: number, y: number) => void): void {
    this.universe.forEach((row, y) => row.forEach((cell, x) => fn(cell, x, y)));
  }

  nextGeneration(): void {
    this.each((cell) => cell.prepare());
    this.each((cell) => cell.commit());
  }

  setState(newState: boolean[][]): void {
    this.each((cell, x, y) => (cell.isAlive = newState[y][x]));
  }

  getState(currentState: boolean[][]): void {
    this.each((cell, x, y) => (currentState[y][x] = cell.isAlive));
  }

  toggleState(r: number, c: number): void {
    this.universe[r][c].isAlive = !this.universe[r][c].isAlive;
  }
}
