import { Cell } from './Cell';

const DIRS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

export class LifeBoard {
  private board: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.setup(widthOrState, h);
    } else {
      this.setup(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private setup(rows: number, cols: number) {
    for (let y = 0; y < rows; y++) {
      const line: Cell[] = [];
      for (let x = 0; x < cols; x++) line.push(new Cell());
      this.board.push(line);
    }
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < cols; x++)
        for (const [dy, dx] of DIRS) {
          const other = this.board[y + dy]?.[x + dx];
          if (other) this.board[y][x].meet(other);
        }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const line of this.board) for (const cell of line) cell.think();
    for (const line of this.board) for (const cell of line) cell.go();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let y = 0; y < newState.length; y++)
      for (let x = 0; x < newState[y].length; x++) this.board[y][x].write(newState[y][x]);
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.board.length; y++)
      for (let x = 0; x < this.board[y].length; x++) currentState[y][x] = this.board[y][x].read();
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
