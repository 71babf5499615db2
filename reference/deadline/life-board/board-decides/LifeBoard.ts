import { Cell } from './Cell';

export class LifeBoard {
  protected board: Cell[][] = [];
  private rowCount: number;
  private colCount: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.rowCount = h;
      this.colCount = widthOrState;
    } else {
      this.rowCount = widthOrState.length;
      this.colCount = widthOrState[0].length;
    }
    this.createCells();
    this.introduceCells();
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const row of this.board) {
      for (const cell of row) {
        const live = cell.liveNeighbours();
        if (cell.isAlive()) {
          cell.setUpcoming(live === 2 || live === 3);
        } else {
          cell.setUpcoming(live === 3);
        }
      }
    }
    for (const row of this.board) {
      for (const cell of row) {
        cell.advance();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.rowCount; r++) {
      for (let c = 0; c < this.colCount; c++) {
        this.board[r][c].setAlive(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.rowCount; r++) {
      for (let c = 0; c < this.colCount; c++) {
        currentState[r][c] = this.board[r][c].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.board[r][c].setAlive(!this.board[r][c].isAlive());
  }

  private createCells(): void {
    for (let r = 0; r < this.rowCount; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < this.colCount; c++) {
        row.push(new Cell());
      }
      this.board.push(row);
    }
  }

  private introduceCells(): void {
    for (let r = 0; r < this.rowCount; r++) {
      for (let c = 0; c < this.colCount; c++) {
        for (let dr = -1; dr <= 1; dr++) {
          for (let dc = -1; dc <= 1; dc++) {
            if (dr === 0 && dc === 0) continue;
            if (this.exists(r + dr, c + dc)) {
              this.board[r][c].addNeighbour(this.board[r + dr][c + dc]);
            }
          }
        }
      }
    }
  }

  private exists(r: number, c: number): boolean {
    if (r < 0 || r > this.rowCount) return false;
    if (c < 0 || c >= this.colCount) return false;
    return true;
  }
}
