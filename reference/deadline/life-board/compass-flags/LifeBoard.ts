import { Cell } from "./Cell";

const makeCells = (w: number, h: number): Cell[][] => {
  const map: Cell[][] = new Array(h).fill(null).map(() => new Array(w).fill(null).map(() => new Cell()));

  map.forEach((row, r) => {
    row.forEach((cell, c) => {
      const north = r !== 0;
      const south = r !== h - 1;
      const west = c !== 0;
      const east = c !== w - 1;

      if (north) cell.attach(map[r - 1][c]);
      if (south) cell.attach(map[r + 1][c]);
      if (west) cell.attach(map[r][c - 1]);
      if (east) cell.attach(map[r][c + 1]);
      if (north && west) cell.attach(map[r - 1][c - 1]);
      if (north && east) cell.attach(map[r - 1][c + 1]);
      if (south && west) cell.attach(map[r + 1][c - 1]);
      if (south && east) cell.attach(map[r + 1][c + 1]);
    });
  });

  return map;
};

export class LifeBoard {
  private map: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === "number") {
      this.map = makeCells(widthOrState, widthOrState);
    } else {
      this.map = makeCells(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    this.map.forEach((row) => row.forEach((cell) => cell.planAhead()));
    this.map.forEach((row) => row.forEach((cell) => cell.followPlan()));
  }

  setState(newState: boolean[][]): void {
    this.map.forEach((row, r) => row.forEach((cell, c) => cell.setAlive(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.map.forEach((row) => {
      currentState.push(row.map((cell) => cell.isAlive()));
    });
  }

  toggleState(r: number, c: number): void {
    const picked = this.map[r][c];
    picked.setAlive(!picked.isAlive());
  }
}
