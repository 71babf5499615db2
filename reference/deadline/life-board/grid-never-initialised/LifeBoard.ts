import { Cell } from './Cell.js';

export class LifeBoard {
  private grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(seed: number | boolean[][], h = 0) {
    const [cols, rows] = typeof seed === 'number' ? [seed, h] : [seed[0].length, seed.length];
    for (let r = 0; r < rows; r += 1) {
      this.grid.push(Array.from({ length: cols }, () => new Cell()));
    }
    for (const [cell, r, c] of this.all()) {
      for (const [dr, dc] of [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]) {
        // at() gives undefined when it is off the board
        cell.know(this.grid.at(r + dr)?.at(c + dc));
      }
    }
    if (typeof seed !== 'number') this.setState(seed);
  }

  private all(): [Cell, number, number][] {
    const list: [Cell, number, number][] = [];
    this.grid.forEach((row, r) => row.forEach((cell, c) => list.push([cell, r, c])));
    return list;
  }

  nextGeneration(): void {
    for (const [cell] of this.all()) cell.choose();
    for (const [cell] of this.all()) cell.evolve();
  }

  setState(newState: boolean[][]): void {
    for (const [cell, r, c] of this.all()) cell.setTo(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const [cell, r, c] of this.all()) currentState[r][c] = cell.live;
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].setTo(!this.grid[r][c].live);
  }
}
