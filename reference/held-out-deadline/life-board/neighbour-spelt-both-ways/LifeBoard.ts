import { Cell } from './Cell';

type Place = { cell: Cell; row: number; col: number };

export class LifeBoard {
  private readonly lattice: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    const rows = typeof source === 'number' ? h : source.length;
    const cols = typeof source === 'number' ? source : source[0].length;
    this.lattice = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new Cell()));

    for (const { cell, row, col } of this.places()) {
      for (const rowStep of [-1, 0, 1]) {
        for (const colStep of [-1, 0, 1]) {
          const candidate = this.lattice[row + rowStep]?.[col + colStep];
          if (candidate !== undefined && candidate !== cell) {
            cell.addNeighbor(candidate);
          }
        }
      }
    }

    if (typeof source !== 'number') this.setState(source);
  }

  /** Every cell with its place, in reading order. */
  private *places(): Generator<Place> {
    for (let row = 0; row < this.lattice.length; row++) {
      for (let col = 0; col < this.lattice[row].length; col++) {
        yield { cell: this.lattice[row][col], row, col };
      }
    }
  }

  nextGeneration(): void {
    for (const { cell } of this.places()) cell.plan();
    for (const { cell } of this.places()) cell.act();
  }

  setState(newState: boolean[][]): void {
    for (const { cell, row, col } of this.places()) cell.setTo(newState[row][col]);
  }

  getState(currentState: boolean[][]): void {
    for (const { cell, row, col } of this.places()) currentState[row][col] = cell.isAlive;
  }

  toggleState(r: number, c: number): void {
    const cell = this.lattice[r][c];
    cell.setTo(!cell.isAlive);
  }
}
