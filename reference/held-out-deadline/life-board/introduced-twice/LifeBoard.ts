import { Cell } from './Cell';

function makeDish(cols: number, rows: number): Cell[][] {
  const dish: Cell[][] = [];
  for (let r = 0; r < rows; r++) {
    dish.push(Array.from(Array(cols), () => new Cell()));
  }
  return dish;
}

function wireDish(dish: Cell[][]): void {
  dish.forEach((row, r) => {
    row.forEach((cell, c) => {
      for (let i = r - 1; i <= r + 1; i++) {
        if (!dish[i]) continue;
        for (let j = c - 1; j <= c + 1; j++) {
          if (!dish[i][j] || dish[i][j] === cell) continue;
          cell.pairWith(dish[i][j]);
        }
      }
    });
  });
}

export class LifeBoard {
  private dish: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.dish = makeDish(widthOrState, h);
    } else {
      this.dish = makeDish(widthOrState[0].length, widthOrState.length);
    }
    wireDish(this.dish);
  }

  nextGeneration(): void {
    const cells = this.dish.flat();
    for (const cell of cells) cell.predict();
    for (const cell of cells) cell.become();
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => {
      row.forEach((value, c) => this.dish[r][c].poke(value));
    });
  }

  getState(currentState: boolean[][]): void {
    currentState.forEach((row, r) => {
      row.forEach((_, c) => {
        row[c] = this.dish[r][c].peek();
      });
    });
  }

  toggleState(r: number, c: number): void {
    this.dish[r][c].poke(!this.dish[r][c].peek());
  }
}
