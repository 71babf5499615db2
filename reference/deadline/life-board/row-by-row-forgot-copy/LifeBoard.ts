import { Cell } from "./Cell.js";

function range(n: number): number[] {
  return [...Array(n).keys()];
}

function buildDish(width: number, height: number): Cell[][] {
  const dish = range(height).map(() => range(width).map(() => new Cell()));
  for (const r of range(height)) {
    for (const c of range(width)) {
      for (const i of [r - 1, r, r + 1].filter((v) => v >= 0 && v < height)) {
        for (const j of [c - 1, c, c + 1].filter((v) => v >= 0 && v < width)) {
          if (dish[i][j] !== dish[r][c]) dish[r][c].welcome(dish[i][j]);
        }
      }
    }
  }
  return dish;
}

export class LifeBoard {
  private dish: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === "number") {
      this.dish = buildDish(widthOrState, h);
    } else {
      this.dish = buildDish(widthOrState[0].length, widthOrState.length);
    }
  }

  nextGeneration(): void {
    for (const row of this.dish) {
      // predict first so that they all change together
      row.forEach((cell) => cell.predict());
      row.forEach((cell) => cell.age());
    }
  }

  setState(newState: boolean[][]): void {
    for (const r of range(this.dish.length)) {
      for (const c of range(this.dish[r].length)) {
        this.dish[r][c].setHealthy(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (const r of range(this.dish.length)) {
      for (const c of range(this.dish[r].length)) {
        currentState[r][c] = this.dish[r][c].isHealthy();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.dish[r][c].setHealthy(!this.dish[r][c].isHealthy());
  }
}
