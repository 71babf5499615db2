import { Cell } from './Cell';

export class LifeBoard {
  private myCells: Cell[][] = [];
  private wide = 0;
  private tall = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.wide = widthOrState;
      this.tall = h;
      this.makeCells();
    } else {
      this.wide = widthOrState[0].length;
      this.tall = widthOrState.length;
      this.makeCells();
    }
  }

  private makeCells() {
    for (let row = 0; row < this.tall; row++) {
      let oneRow: Cell[] = [];
      for (let col = 0; col < this.wide; col++) {
        oneRow.push(new Cell());
      }
      this.myCells.push(oneRow);
    }
    for (let row = 0; row < this.tall; row++) {
      for (let col = 0; col < this.wide; col++) {
        this.tryAdd(row, col, row - 1, col); // up
        this.tryAdd(row, col, row + 1, col); // down
        this.tryAdd(row, col, row, col - 1); // left
        this.tryAdd(row, col, row, col + 1); // right
      }
    }
  }

  private tryAdd(row: number, col: number, row2: number, col2: number) {
    if (row2 >= 0 && row2 < this.tall && col2 >= 0 && col2 < this.wide) {
      this.myCells[row][col].giveNeighbor(this.myCells[row2][col2]);
    }
  }

  nextGeneration(): void {
    for (let row = 0; row < this.tall; row++) {
      for (let col = 0; col < this.wide; col++) {
        this.myCells[row][col].decide();
      }
    }
    for (let row = 0; row < this.tall; row++) {
      for (let col = 0; col < this.wide; col++) {
        this.myCells[row][col].doIt();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.tall; row++) {
      for (let col = 0; col < this.wide; col++) {
        this.myCells[row][col].changeAlive(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.tall; row++) {
      for (let col = 0; col < this.wide; col++) {
        currentState[row][col] = this.myCells[row][col].checkAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    let before = this.myCells[r][c].checkAlive();
    this.myCells[r][c].changeAlive(!before);
  }
}
