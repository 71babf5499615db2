import { Cell } from './Cell';

export class LifeBoard {
  private gameBoard: Cell[][] = [];
  private size: { rows: number; cols: number };

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    this.size = typeof input === 'number' ? { rows: h, cols: input } : { rows: input.length, cols: input[0].length };
    // console.log(this.size);
    for (let r = 0; r < this.size.rows; r++) {
      this.gameBoard[r] = [];
      for (let c = 0; c < this.size.cols; c++) {
        this.gameBoard[r][c] = new Cell(`${r},${c}`);
      }
    }
    for (let r = 0; r < this.size.rows; r++) {
      for (let c = 0; c < this.size.cols; c++) {
        const spots = [[r-1, c-1], [r-1, c], [r-1, c+1], [r, c-1], [r, c+1], [r+1, c-1], [r+1, c], [r+1, c+1]];
        spots
          .filter((s) => s[0] >= 0 && s[0] < this.size.rows && s[1] >= 0 && s[1] < this.size.cols)
          .forEach((s) => this.gameBoard[r][c].addNearby(this.gameBoard[s[0]][s[1]]));
      }
    }
    if (typeof input !== 'number') this.setState(input);
  }

  // first one is right then everything dies?? ask in lab
  nextGeneration(): void {
    for (const row of this.gameBoard) for (const cell of row) cell.figureOut();
    for (const row of this.gameBoard) for (const cell of row) cell.moveOn();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.size.rows; r++) {
      for (let c = 0; c < this.size.cols; c++) this.gameBoard[r][c].setOn(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.size.rows; r++) {
      for (let c = 0; c < this.size.cols; c++) currentState[r][c] = this.gameBoard[r][c].getOn();
    }
    // console.table(currentState);
  }

  toggleState(r: number, c: number): void {
    this.gameBoard[r][c].setOn(!this.gameBoard[r][c].getOn());
  }
}
