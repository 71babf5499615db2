import { Cell } from './Cell';

export class LifeBoard {
  private squares: Cell[][] = [];
  private rowCount: number;
  private colCount: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // Step 1: size
    if (typeof widthOrState === 'number') {
      this.colCount = widthOrState;
      this.rowCount = h;
    } else {
      this.colCount = widthOrState[0].length;
      this.rowCount = widthOrState.length;
    }
    // Step 2: cells
    for (let row = 0; row < this.rowCount; row++) {
      const newRow: Cell[] = [];
      for (let col = 0; col < this.colCount; col++) {
        newRow.push(new Cell());
      }
      this.squares.push(newRow);
    }
    // Step 3: neighbours
    const rowMoves = [-1, -1, -1, 0, 0, 1, 1, 1];
    const colMoves = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (let row = 0; row < this.rowCount; row++) {
      for (let col = 0; col < this.colCount; col++) {
        for (let k = 0; k < 8; k++) {
          const r2 = row + rowMoves[k];
          const c2 = col + colMoves[k];
          if (r2 > -1 && c2 > -1 && r2 < this.rowCount && c2 < this.colCount) {
            this.squares[row][col].addTouching(this.squares[r2][c2]);
          }
        }
      }
    }
    // Step 4: starting pattern
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    for (const row of this.squares) {
      for (const square of row) {
        let amount = 0;
        for (const other of square.getTouching()) {
          if (other.getLiving()) amount++;
        }
        if (square.getLiving()) {
          square.setWillLive(amount === 2 || amount === 3);
        } else {
          square.setWillLive(amount === 3);
        }
      }
    }
    for (const row of this.squares) {
      for (const square of row) {
        square.refresh();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.rowCount; row++) {
      for (let col = 0; col < this.colCount; col++) {
        this.squares[row][col].setLiving(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.rowCount; row++) {
      for (let col = 0; col < this.colCount; col++) {
        if (this.squares[row][col].getLiving()) {
          currentState[row][col] = true;
        }
      }
    }
  }

  toggleState(r: number, c: number): void {
    const square = this.squares[r][c];
    square.setLiving(!square.getLiving());
  }
}
