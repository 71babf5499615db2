import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.build(widthOrState, h);
    } else {
      this.build(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private build(w: number, h: number): void {
    for (let r = 0; r < h; r++) {
      this.cells.push([]);
      for (let c = 0; c < w; c++) this.cells[r].push(new Cell());
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            if (i < 0 || j < 0 || i >= h || j >= w) continue;
            if (i !== r || j !== c) this.cells[r][c].addNeighbour(this.cells[i][j]);
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const row of this.cells) for (const cell of row) cell.think();
    for (const row of this.cells) for (const cell of row) cell.update();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        if (newState[r][c]) this.cells[r][c].revive();
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    if (cell.isAlive()) cell.kill();
    else cell.revive();
  }
}
