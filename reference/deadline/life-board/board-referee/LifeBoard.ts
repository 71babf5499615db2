import { Cell } from './Cell';

export class LifeBoard {
  private squares: Cell[][] = [];
  private numRows: number = 0;
  private numCols: number = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // step 1: find the size
    if (typeof widthOrState === 'number') {
      this.numRows = widthOrState;
      this.numCols = h;
    } else {
      this.numRows = widthOrState.length;
      this.numCols = widthOrState[0].length;
    }

    // step 2: make the cells
    for (let row = 0; row < this.numRows; row++) {
      let temp: Cell[] = [];
      for (let col = 0; col < this.numCols; col++) {
        let cell = new Cell();
        if (typeof widthOrState !== 'number') {
          cell.setAlive(widthOrState[row][col]);
        }
        temp.push(cell);
      }
      this.squares.push(temp);
    }

    // step 3: neighbours
    for (let row = 0; row < this.numRows; row++) {
      for (let col = 0; col < this.numCols; col++) {
        this.tryAdd(row, col, row - 1, col - 1);
        this.tryAdd(row, col, row - 1, col);
        this.tryAdd(row, col, row - 1, col + 1);
        this.tryAdd(row, col, row, col - 1);
        this.tryAdd(row, col, row, col + 1);
        this.tryAdd(row, col, row + 1, col - 1);
        this.tryAdd(row, col, row + 1, col);
        this.tryAdd(row, col, row + 1, col + 1);
      }
    }
  }

  // only adds it if it is on the board
  private tryAdd(row: number, col: number, row2: number, col2: number): void {
    if (row2 > -1 && col2 > -1 && row2 < this.numRows && col2 < this.numCols) {
      this.squares[row][col].addNeighbour(this.squares[row2][col2]);
    }
  }

  nextGeneration(): void {
    // first pass
    for (let row = 0; row < this.numRows; row++) {
      for (let col = 0; col < this.numCols; col++) {
        let cell = this.squares[row][col];
        let amount = cell.howMany();
        if (cell.getAlive() && (amount === 2 || amount === 3)) {
          cell.setAliveNext(true);
        } else if (!cell.getAlive() && amount === 3) {
          cell.setAliveNext(true);
        } else {
          cell.setAliveNext(false);
        }
      }
    }
    // second pass
    for (let row = 0; row < this.numRows; row++) {
      for (let col = 0; col < this.numCols; col++) {
        this.squares[row][col].swap();
      }
    }
  }

  setState(newState: boolean[][]): void {
    // copy in
    for (let row = 0; row < this.numRows; row++) {
      for (let col = 0; col < this.numCols; col++) {
        this.squares[row][col].setAlive(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    // copy out
    for (let row = 0; row < this.numRows; row++) {
      for (let col = 0; col < this.numCols; col++) {
        currentState[row][col] = this.squares[row][col].getAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    let old = this.squares[r][c].getAlive();
    this.squares[r][c].setAlive(!old);
  }
}
