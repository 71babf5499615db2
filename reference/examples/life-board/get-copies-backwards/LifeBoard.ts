import { Cell } from './Cell';

type Visitor = (cell: Cell, r: number, c: number) => void;

export class LifeBoard {
  static readonly OFFSETS = [
    [-1, -1],
    [-1, 0],
    [-1, 1],
    [0, -1],
    [0, 1],
    [1, -1],
    [1, 0],
    [1, 1],
  ];
  private matrix: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(init: number | boolean[][], h?: number) {
    const [rows, cols] = Array.isArray(init) ? [init.length, init[0].length] : [h ?? 1, init];
    this.matrix = [...Array(rows)].map(() => [...Array(cols)].map(() => new Cell()));
    this.visit((cell, r, c) => {
      for (const [dr, dc] of LifeBoard.OFFSETS) {
        const line = this.matrix[r + dr];
        if (line && line[c + dc]) {
          cell.meet(line[c + dc]);
        }
      }
    });
    if (Array.isArray(init)) {
      this.visit((cell, r, c) => cell.poke(init[r][c]));
    }
  }

  private visit = (fn: Visitor): void => {
    this.matrix.forEach((line, r) => line.forEach((cell, c) => fn(cell, r, c)));
  };

  nextGeneration = (): void => {
    this.visit((cell) => cell.forecast());
    this.visit((cell) => cell.evolve());
  };

  setState = (newState: boolean[][]): void => {
    this.visit((cell, r, c) => cell.poke(newState[r][c]));
  };

  getState = (currentState: boolean[][]): void => {
    this.visit((cell, r, c) => {
      cell.poke(currentState[r][c]);
    });
  };

  toggleState = (r: number, c: number): void => {
    const { peek, poke } = this.matrix[r][c];
    poke(!peek());
  };
}
