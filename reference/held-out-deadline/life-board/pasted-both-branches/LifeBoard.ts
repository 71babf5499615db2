import { Cell } from './Cell';

export class LifeBoard {
  private gameBoard: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.gameBoard = [];
    if (typeof widthOrState === 'number') {
      for (let row = 0; row < h; row++) {
        this.gameBoard.push([]);
        for (let col = 0; col < widthOrState; col++) {
          this.gameBoard[row].push(new Cell(false));
        }
      }
      for (let row = 0; row < h; row++) {
        for (let col = 0; col < widthOrState; col++) {
          for (let a = row - 1; a <= row + 1; a++) {
            for (let b = col - 1; b <= col + 1; b++) {
              if (this.gameBoard[a] && this.gameBoard[a][b] && (a !== row || b !== col)) {
                this.gameBoard[row][col].addSurrounding(this.gameBoard[a][b]);
              }
            }
          }
        }
      }
    } else {
      // same as above but with the array
      for (let row = 0; row < widthOrState.length; row++) {
        this.gameBoard.push([]);
        for (let col = 0; col < widthOrState[0].length; col++) {
          this.gameBoard[row].push(new Cell(widthOrState[row][col]));
        }
      }
      for (let row = 0; row < widthOrState.length; row++) {
        for (let col = 0; col < widthOrState[0].length; col++) {
          for (let a = row - 1; a <= row + 1; a++) {
            for (let b = col - 1; b <= col + 1; b++) {
              if (this.gameBoard[a] && this.gameBoard[a][b] && (a !== row || b !== col)) {
                this.gameBoard[row][col].addSurrounding(this.gameBoard[a][b]);
              }
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (let row of this.gameBoard) {
      for (let cell of row) {
        cell.lookAhead();
      }
    }
    for (let row of this.gameBoard) {
      for (let cell of row) {
        cell.stepForward();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.gameBoard.length; row++) {
      for (let col = 0; col < this.gameBoard[0].length; col++) {
        this.gameBoard[row][col].overwrite(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.gameBoard.length; row++) {
      for (let col = 0; col < this.gameBoard[0].length; col++) {
        currentState[row][col] = this.gameBoard[row][col].isLiving();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.gameBoard[r][c].overwrite(!this.gameBoard[r][c].isLiving());
  }
}
