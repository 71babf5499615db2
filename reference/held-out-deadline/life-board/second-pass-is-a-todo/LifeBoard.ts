import { Cell } from './Cell';

export class LifeBoard {
  private readonly cellGrid: Cell[][] = [];
  private readonly height: number;
  private readonly width: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // Step 1: size
    this.height = Array.isArray(widthOrState) ? widthOrState.length : h;
    this.width = Array.isArray(widthOrState) ? widthOrState[0].length : widthOrState;
    // Step 2: cells
    this.createCells();
    // Step 3: neighbours
    this.linkCells();
    // Step 4: starting pattern
    if (Array.isArray(widthOrState)) {
      this.setState(widthOrState);
    }
  }

  private createCells(): void {
    for (let row = 0; row < this.height; row++) {
      this.cellGrid.push(Array.from({ length: this.width }, () => new Cell()));
    }
  }

  private linkCells(): void {
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        this.linkPair(row, col, row, col + 1);
        this.linkPair(row, col, row + 1, col - 1);
        this.linkPair(row, col, row + 1, col);
        this.linkPair(row, col, row + 1, col + 1);
      }
    }
  }

  private linkPair(row1: number, col1: number, row2: number, col2: number): void {
    if (row2 >= this.height || col2 < 0 || col2 >= this.width) {
      return;
    }
    this.cellGrid[row1][col1].addSurrounding(this.cellGrid[row2][col2]);
    this.cellGrid[row2][col2].addSurrounding(this.cellGrid[row1][col1]);
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        this.cellGrid[row][col].setAlive(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        currentState[row][col] = this.cellGrid[row][col].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const target = this.cellGrid[r][c];
    target.setAlive(!target.isAlive());
  }

  nextGeneration(): void {
    // Step 1: everyone plans
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        this.cellGrid[row][col].planNext();
      }
    }
    // Step 2: TODO
  }
}
