// lifeboard.ts - lab 7
// everything dies after 1 generation and i dont know why
import { Cell } from './Cell';

export class LifeBoard {
  private colony: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.populate(widthOrState, h);
    } else {
      this.populate(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private populate(w: number, h: number): void {
    for (let r = 0; r < h; r++) {
      this.colony.push(Array.from({ length: w }, () => new Cell()));
    }
  }

  private introduceEveryone(): void {
    const forward = [{ dr: 0, dc: 1 }, { dr: 1, dc: -1 }, { dr: 1, dc: 0 }, { dr: 1, dc: 1 }];
    this.colony.forEach((row, r) => {
      row.forEach((cell, c) => {
        for (const { dr, dc } of forward) {
          const other = this.colony[r + dr]?.[c + dc];
          if (!other) continue;
          cell.introduce(other);
          other.introduce(cell);
        }
      });
    });
  }

  nextGeneration(): void {
    this.colony.flat().forEach((cell) => cell.planAhead());
    this.colony.flat().forEach((cell) => cell.evolve());
  }

  setState(newState: boolean[][]): void {
    this.colony.forEach((row, r) => {
      row.forEach((cell, c) => cell.setAlive(newState[r][c]));
    });
  }

  getState(currentState: boolean[][]): void {
    this.colony.forEach((row, r) => {
      row.forEach((cell, c) => {
        currentState[r][c] = cell.isAlive();
      });
    });
  }

  toggleState(r: number, c: number): void {
    this.colony[r][c].setAlive(true);
  }
}
