// When you are ready to build the board out of cells, add: import { Cell } from './Cell';

export class LifeBoard {
  private dish: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const given = typeof widthOrState === 'number' ? undefined : widthOrState;
    const lastRow = (given ? given.length : h) - 1;
    const lastCol = (given ? given[0].length : Number(widthOrState)) - 1;
    for (let r = 0; r <= lastRow; r++) {
      this.dish[r] = [];
      for (let c = 0; c <= lastCol; c++) this.dish[r][c] = new Cell();
    }
    for (let r = 0; r <= lastRow; r++) {
      for (let c = 0; c <= lastCol; c++) {
        for (let y = r === 0 ? 0 : r - 1; y <= r + 1 && y <= lastRow; y++) {
          for (let x = c === 0 ? 0 : c - 1; x <= c + 1 && x <= lastCol; x++) {
            if (!(y === r && x === c)) this.dish[r][c].include(this.dish[y][x]);
          }
        }
      }
    }
    if (given) this.setState(given);
  }

  nextGeneration(): void {
    for (const row of this.dish) for (const germ of row) germ.judge();
    for (const row of this.dish) for (const germ of row) germ.settle();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.dish.length; r++) {
      for (let c = 0; c < this.dish[r].length; c++) {
        this.dish[r][c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.dish.length; r++) {
      for (let c = 0; c < this.dish[r].length; c++) {
        this.dish[r][c].setAlive(currentState[r][c]);
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.dish[r][c].setAlive(!this.dish[r][c].isAlive());
  }
}
