import { Cell } from './Cell';

export class LifeBoard {
  private gameBoard: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w: number;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }

    for (let y = 0; y < h; y++) {
      this.gameBoard.push([]);
      for (let x = 0; x < w; x++) {
        const startsAlive = typeof widthOrState === 'number' ? false : widthOrState[y][x];
        this.gameBoard[y].push(new Cell(startsAlive));
        this.hookUp(y, x);
      }
    }
  }

  private hookUp(y: number, x: number): void {
    for (let offY = -1; offY < 2; offY++) {
      for (let offX = -1; offX < 2; offX++) {
        if (offY === 0 && offX === 0) continue;
        try {
          this.gameBoard[y][x].addOther(this.gameBoard[y + offY][x + offX]);
        } catch (e) {
          // off the board
        }
      }
    }
  }

  nextGeneration(): void {
    for (const cells of this.gameBoard) {
      for (const cell of cells) {
        cell.checkRules();
      }
    }
    for (const cells of this.gameBoard) {
      for (const cell of cells) {
        cell.refresh();
      }
    }
  }

  setState(newState: boolean[][]): void {
    // TODO need a setter in Cell
  }

  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.gameBoard.length; y++) {
      for (let x = 0; x < this.gameBoard[y].length; x++) {
        currentState[y][x] = this.gameBoard[y][x].getIsAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.gameBoard[r][c].invert();
  }
}
