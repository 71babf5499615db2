import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][];
  private rows: number;
  private cols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const fromSize = typeof widthOrState === 'number';
    this.rows = fromSize ? h : widthOrState.length;
    this.cols = fromSize ? widthOrState : widthOrState[0].length;
    this.board = [];

    // Step 1: create the cells
    for (let row = 0; row < this.rows; row++) {
      this.board.push([]);
      for (let col = 0; col < this.cols; col++) {
        this.board[row].push(new Cell(fromSize ? false : widthOrState[row][col]));
      }
    }

    // Step 2: introduce them to each other
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++) {
        const top = Math.max(row - 1, 0);
        const bottom = Math.min(row + 1, this.rows - 1);
        const left = Math.max(col - 1, 0);
        const right = Math.min(col + 1, this.cols - 1);
        for (let y = top; y <= bottom; y++) {
          for (let x = left; x <= right; x++) {
            if (y !== row || x !== col) {
              this.board[row][col].addNeighbour(this.board[y][x]);
            }
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    // how do you do them all at once?? ask in lab
    throw new Error('Not implemented');
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++) {
        this.board[row][col].setAlive(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++) {
        currentState[row][col] = this.board[row][col].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.board[r][c].toggle();
  }
}
