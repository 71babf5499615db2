import { Cell } from './Cell';

function makeCells(width: number, height: number): Cell[][] {
  const result: Cell[][] = [];
  for (let n = 0; n < height; n++) {
    result.push(new Array(width).fill(0).map(() => new Cell()));
  }
  for (let n = 0; n < width * height; n++) {
    const row = Math.floor(n / width);
    const col = n % width;
    for (let a = Math.max(0, row - 1); a < Math.min(height, row + 2); a++) {
      for (let b = Math.max(0, col - 1); b < Math.min(width, col + 2); b++) {
        if (a !== row || b !== col) result[row][col].addNearby(result[a][b]);
      }
    }
  }
  return result;
}

export class LifeBoard {
  private universe: Cell[][];
  public generation = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.universe = makeCells(widthOrState, h);
    } else {
      this.universe = makeCells(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    const list = this.universe.flat();
    for (const cell of list) cell.seeFuture();
    for (const cell of list) cell.timeTravel();
    this.generation++;
    console.log('generation', this.generation);
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < newState.length; row++)
      for (let col = 0; col < newState[0].length; col++) this.universe[row][col].reset(newState[row][col]);
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < currentState.length; row++)
      for (let col = 0; col < currentState[0].length; col++) currentState[row][col] = this.universe[row][col].getPresent();
  }

  toggleState(r: number, c: number): void {
    this.universe[r][c].flip();
  }
}
