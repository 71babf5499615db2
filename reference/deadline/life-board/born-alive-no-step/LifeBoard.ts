import { Cell } from './Cell';

// TODO nextGeneration, test everything
export class LifeBoard {
  private boxes: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const cols = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    const rows = typeof widthOrState === 'number' ? h : widthOrState.length;
    this.makeBoxes(rows, cols);
    this.joinBoxes(rows, cols);
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  private makeBoxes(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      const oneRow: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        oneRow.push(new Cell());
      }
      this.boxes.push(oneRow);
    }
  }

  private joinBoxes(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const box = this.boxes[r][c];
        const up = r > 0, down = r < rows - 1, left = c > 0, right = c < cols - 1;
        if (up && left) box.addNeighbour(this.boxes[r - 1][c - 1]);
        if (up) box.addNeighbour(this.boxes[r - 1][c]);
        if (up && right) box.addNeighbour(this.boxes[r - 1][c + 1]);
        if (left) box.addNeighbour(this.boxes[r][c - 1]);
        if (right) box.addNeighbour(this.boxes[r][c + 1]);
        if (down && left) box.addNeighbour(this.boxes[r + 1][c - 1]);
        if (down) box.addNeighbour(this.boxes[r + 1][c]);
        if (down && right) box.addNeighbour(this.boxes[r + 1][c + 1]);
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    throw new Error('Not implemented');
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.boxes.length; r++) {
      for (let c = 0; c < this.boxes[0].length; c++) {
        this.boxes[r][c].setAlive(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.boxes.length; r++) {
      for (let c = 0; c < this.boxes[0].length; c++) {
        currentState[r][c] = this.boxes[r][c].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const wasAlive = this.boxes[r][c].isAlive();
    this.boxes[r][c].setAlive(!wasAlive);
  }
}
