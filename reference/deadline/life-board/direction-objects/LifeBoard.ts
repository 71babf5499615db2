import { Cell } from "./Cell.js";

interface Direction {
  down: number;
  across: number;
}

export class LifeBoard {
  private static readonly DIRECTIONS: Direction[] = [
    { down: -1, across: 0 },
    { down: 1, across: 0 },
    { down: 0, across: -1 },
    { down: 0, across: 1 },
    { down: -1, across: -1 },
    { down: -1, across: 1 },
    { down: 1, across: -1 },
    { down: 1, across: 1 },
  ];

  private colony: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let seed: boolean[][];
    if (typeof widthOrState === "number") {
      seed = [];
      for (let n = 0; n < h; n++) {
        seed.push(new Array(widthOrState).fill(false));
      }
    } else {
      seed = widthOrState;
    }
    this.colony = seed.map((row) => row.map((value) => new Cell(value)));
    this.attachAll();
  }

  private attachAll(): void {
    this.colony.forEach((row, r) => {
      row.forEach((cell, c) => {
        for (const d of LifeBoard.DIRECTIONS) {
          const nr = r + d.down;
          const nc = c + d.across;
          if (nr >= 0 && nr < this.colony.length && nc >= 0 && nc < row.length) {
            cell.attach(this.colony[nr][nc]);
          }
        }
      });
    });
  }

  nextGeneration(): void {
    for (const row of this.colony) {
      row.forEach((cell) => cell.prepareStep());
    }
    for (const row of this.colony) {
      row.forEach((cell) => cell.finishStep());
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.colony.length; r++) {
      for (let c = 0; c < this.colony[r].length; c++) {
        currentState[r][c] = this.colony[r][c].peek();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.colony.length; r++) {
      for (let c = 0; c < this.colony[r].length; c++) {
        newState[r][c] = this.colony[r][c].peek();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const before = this.colony[r][c].peek();
    this.colony[r][c].poke(before ? false : true);
  }
}
