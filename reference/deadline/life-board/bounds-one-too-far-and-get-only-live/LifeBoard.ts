import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = []; // the board
  private width: number; // columns
  private height: number; // rows

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // find out the size
    if (typeof widthOrState === 'number') {
      this.width = widthOrState;
      this.height = h;
    } else {
      this.width = widthOrState[0].length;
      this.height = widthOrState.length;
    }
    this.makeCells();
    this.findNeighbours();
    // copy the state if we got one
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  // fills the board with dead cells
  private makeCells() {
    for (let row = 0; row < this.height; row++) {
      this.cells[row] = [];
      for (let col = 0; col < this.width; col++) {
        this.cells[row][col] = new Cell();
      }
    }
  }

  // tells every cell who is next to it
  private findNeighbours() {
    const moves = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        for (let m of moves) {
          let newRow = row + m[0];
          let newCol = col + m[1];
          // make sure it is on the board
          if (newRow >= 0 && newRow <= this.height) {
            if (newCol >= 0 && newCol < this.width) {
              this.cells[row][col].addCell(this.cells[newRow][newCol]);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    // step 1
    for (let line of this.cells) {
      for (let cell of line) cell.predict();
    }
    // step 2
    for (let line of this.cells) {
      for (let cell of line) cell.finish();
    }
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        this.cells[row][col].setAlive(newState[row][col]); // copy in
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        // mark the alive ones
        if (this.cells[row][col].isAlive()) currentState[row][col] = true;
      }
    }
  }

  toggleState(r: number, c: number): void {
    let old = this.cells[r][c].isAlive(); // what it was
    this.cells[r][c].setAlive(!old); // opposite
  }
}
