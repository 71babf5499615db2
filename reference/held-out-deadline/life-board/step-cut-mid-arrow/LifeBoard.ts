import { Cell } from './Cell';

const STEPS = [-1, 0, 1];
const OFFSETS = STEPS.flatMap((dr) => STEPS.map((dc) => ({ dr, dc }))).filter(({ dr, dc }) => dr !== 0 || dc !== 0);

export class LifeBoard {
  private readonly rows: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(seed: number | boolean[][], h = 0) {
    const size = typeof seed === 'number' ? { w: seed, h } : { w: seed[0].length, h: seed.length };
    this.rows = Array.from(Array(size.h), () => Array.from(Array(size.w), () => new Cell()));
    this.rows.forEach((row, r) =>
      row.forEach((cell, c) => {
        // at() gives undefined when it is off the board
        const found = OFFSETS.map(({ dr, dc }) => this.rows.at(r + dr)?.at(c + dc));
        cell.setNeighbours(found.filter((x): x is Cell => x !== undefined));
      }),
    );
    if (typeof seed !== 'number') this.setState(seed);
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((alive, c) => this.rows[r][c].setAlive(alive)));
  }

  getState(currentState: boolean[][]): void {
    this.rows.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.isAlive())));
  }

  toggleState(r: number, c: number): void {
    const cell = this.rows[r][c];
    cell.setAlive(!cell.isAlive());
  }

  nextGeneration(): void {
    this.rows.flat().forEach((cell) => cell.
  }
}
