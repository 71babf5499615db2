import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private rows: number;
  private cols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.rows = h;
      this.cols = widthOrState;
    } else {
      this.rows = widthOrState.length;
      this.cols = widthOrState[0].length;
    }
    this.makeCells();
    this.connectCells();
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  private makeCells(): void {
    for (let r = 0; r < this.rows; r++) {
      this.cells[r] = [];
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c] = new Cell('R' + r + 'C' + c);
      }
    }
  }

  private connectCells(): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        for (let dr = -1; dr <= 1; dr++) {
          for (let dc = -1; dc <= 1; dc++) {
            if (dr === 0 && dc === 0) {
              continue;
            }
            const nr = r + dr;
            const nc = c + dc;
            if (nr >= 0 && nr < this.rows && nc >= 0 && nc < this.cols) {
              this.cells[r][c].addNeighbor(this.cells[nr][nc]);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].computeNext();
      }
    }
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].update();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    cell.setAlive(!cell.isAlive());
  }
}
