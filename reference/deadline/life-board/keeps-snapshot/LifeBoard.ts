import { Cell } from './Cell';

export class LifeBoard {
  private cellArray: Cell[][];
  private picture: boolean[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.picture = Array.from({ length: h }, () => new Array<boolean>(widthOrState).fill(false));
    } else {
      this.picture = [...widthOrState];
    }

    this.cellArray = this.picture.map((row) => row.map(() => new Cell()));

    const moves = ['-1 -1', '-1 0', '-1 1', '0 -1', '0 1', '1 -1', '1 0', '1 1'];
    for (let row = 0; row < this.cellArray.length; row++) {
      for (let col = 0; col < this.cellArray[row].length; col++) {
        this.cellArray[row][col].reset(this.picture[row][col]);
        for (const move of moves) {
          const parts = move.split(' ');
          const newRow = row + parseInt(parts[0]);
          const newCol = col + parseInt(parts[1]);
          if (this.cellArray[newRow] && this.cellArray[newRow][newCol]) {
            this.cellArray[row][col].pushNeighbour(this.cellArray[newRow][newCol]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.cellArray) {
      for (const cell of row) {
        cell.generate();
      }
    }
    for (const row of this.cellArray) {
      for (const cell of row) {
        cell.save();
      }
    }
    this.getState(this.picture);
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < newState.length; row++) {
      for (let col = 0; col < newState[row].length; col++) {
        this.cellArray[row][col].reset(newState[row][col]);
      }
    }
    this.getState(this.picture);
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.cellArray.length; row++) {
      for (let col = 0; col < this.cellArray[row].length; col++) {
        currentState[row][col] = this.cellArray[row][col].show();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.cellArray[r][c];
    if (cell.show() ==
  }

  print(): void {
    for (const row of this.picture) {
      console.log(row.map((b) => (b ? 'O' : ' ')).join('|'));
    }
  }
}
