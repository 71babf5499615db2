import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private height: number;
  private width: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // step 1: find the size
    if (typeof widthOrState === 'number') {
      this.width = widthOrState;
      this.height = h;
    } else {
      this.width = widthOrState[0].length;
      this.height = widthOrState.length;
    }
    // step 2: make the cells
    for (let row = 0; row < this.height; row++) {
      this.cells[row] = [];
      for (let col = 0; col < this.width; col++) {
        const startsAlive = typeof widthOrState === 'number' ? false : widthOrState[row][col];
        this.cells[row][col] = new Cell(startsAlive);
      }
    }
    // step 3: give them neighbours
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        this.findNeighbours(row, col);
      }
    }
  }

  // looks at the square around one cell
  private findNeighbours(row: number, col: number): void {
    for (let i = row - 1; i <= row + 1; i++) {
      for (let j = col - 1; j <= col + 1; j++) {
        if (i >= 0 && i < this.height && j >= 0 && j < this.width) {
          this.cells[row][col].addNeighbour(this.cells[i][j]);
        }
      }
    }
  }

  nextGeneration(): void {
    // everyone decides first
    this.cells.forEach((row) => row.forEach((cell) => cell.decide()));
    // then everyone changes
    this.cells.forEach((row) => row.forEach((cell) => cell.advance()));
  }

  setState(newState: boolean[][]): void {
    // copy in
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        this.cells[row][col].setLiving(newState[col][row]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    // copy out
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        currentState[row][col] = this.cells[row][col].isLiving();
      }
    }
  }

  toggleState(r: number, c: number): void {
    // flip it
    this.cells[r][c].setLiving(!this.cells[r][c].isLiving());
  }
}
