import { Cell } from './Cell';

interface Direction {
  down: number;
  right: number;
}

const compass: Direction[] = [
  { down: -1, right: 0 },
  { down: -1, right: 1 },
  { down: 0, right: 1 },
  { down: 1, right: 1 },
  { down: 1, right: 0 },
  { down: 1, right: -1 },
  { down: 0, right: -1 },
  { down: -1, right: -1 },
];

export default class LifeBoard {
  private colony: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], second?: number) {
    const seed: boolean[][] =
      typeof first === 'number' ? Array(second!).fill(Array(first).fill(false)) : first;
    this.colony = seed.map((row) => row.map((flag) => new Cell(flag)));
    this.colony.forEach((row, r) => {
      row.forEach((cell, c) => {
        compass.forEach(({ down, right }) => {
          const found = this.colony[r + down]?.[c + right];
          if (found) {
            cell.register(found);
          }
        });
      });
    });
  }

  nextGeneration(): void {
    this.colony.flat().forEach((cell) => cell.forecast());
    this.colony.flat().forEach((cell) => cell.evolve());
  }

  setState(newState: boolean[][]): void {
    this.colony.forEach((row, r) => row.forEach((cell, c) => cell.populate(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.colony.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.isPopulated())));
  }

  toggleState(r: number, c: number): void {
    const cell = this.colony[r][c];
    cell.populate(!cell.isPopulated());
  }
}
