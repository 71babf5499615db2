import { Cell } from './Cell';

const OFFSETS = [
  { down: -1, right: -1 },
  { down: -1, right: 0 },
  { down: -1, right: 1 },
  { down: 0, right: -1 },
  { down: 0, right: 1 },
  { down: 1, right: -1 },
  { down: 1, right: 0 },
  { down: 1, right: 1 },
];

function makeCells(width: number, height: number): Cell[][] {
  const result: Cell[][] = [];
  for (let row = 0; row < height; row += 1) {
    result.push([]);
    for (let col = 0; col < width; col += 1) {
      result[row].push(new Cell());
    }
  }
  for (let row = 0; row < height; row += 1) {
    for (let col = 0; col < width; col += 1) {
      for (const { down, right } of OFFSETS) {
        if (result[row + down] && result[row + down][col + right]) {
          result[row][col].addNeighbour(result[row + down][col + right]);
        }
      }
    }
  }
  return result;
}

export class LifeBoard {
  private cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.cells = makeCells(widthOrState, h);
    } else {
      this.cells = makeCells(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    // TODO how do you do "all at once"?? ask in lab
    throw new Error('Not implemented');
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.cells.length; row += 1) {
      for (let col = 0; col < this.cells[row].length; col += 1) {
        this.cells[row][col].setAlive(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.cells.length; row += 1) {
      for (let col = 0; col < this.cells[row].length; col += 1) {
        currentState[row][col] = this.cells[row][col].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const wasAlive = this.cells[r][c].isAlive();
    this.cells[r][c].setAlive(wasAlive);
  }
}
