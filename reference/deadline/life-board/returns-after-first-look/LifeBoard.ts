import { Cell } from './Cell';

export class LifeBoard {
  private static readonly MOVES = [
    { dr: -1, dc: 0 }, { dr: -1, dc: 1 }, { dr: 0, dc: 1 }, { dr: 1, dc: 1 },
    { dr: 1, dc: 0 }, { dr: 1, dc: -1 }, { dr: 0, dc: -1 }, { dr: -1, dc: -1 },
  ];
  private area: Cell[][] = [];
  private lastRow: number;
  private lastCol: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const start = typeof widthOrState === 'number' ? null : widthOrState;
    this.lastRow = (start ? start.length : h) - 1;
    this.lastCol = (start ? start[0].length : (widthOrState as number)) - 1;
    for (let r = 0; r <= this.lastRow; r++) {
      this.area[r] = [];
      for (let c = 0; c <= this.lastCol; c++) {
        this.area[r][c] = new Cell(start ? start[r][c] : false);
      }
    }
    for (let r = this.lastRow; r >= 0; r--) {
      for (let c = this.lastCol; c >= 0; c--) {
        for (const { dr, dc } of LifeBoard.MOVES) {
          if (r + dr > -1 && r + dr <= this.lastRow && c + dc > -1 && c + dc <= this.lastCol) {
            this.area[r][c].addNearby(this.area[r + dr][c + dc]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const strip of this.area) strip.forEach((cell) => cell.findNewStatus());
    for (const strip of this.area) strip.forEach((cell) => cell.takeNewStatus());
  }

  setState(newState: boolean[][]): void {
    for (let r = this.lastRow; r >= 0; r--) {
      for (let c = this.lastCol; c >= 0; c--) {
        this.area[r][c].setStatus(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = this.lastRow; r >= 0; r--) {
      for (let c = this.lastCol; c >= 0; c--) {
        currentState[r][c] = this.area[r][c].getStatus();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.area[r][c].reverse();
  }
}
