import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private width = 0;
  private height = 0;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.setup(widthOrState, h);
    } else {
      this.setup(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private setup(w: number, h: number): void {
    this.width = w;
    this.height = h;
    for (let r = 0; r < h; r++) {
      this.cells.push([]);
      for (let c = 0; c < w; c++) {
        this.cells[r].push(new Cell(r, c));
      }
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        let list: Cell[] = [];
        if (r > 0) list.push(this.cells[r - 1][c]); // N
        if (r > 0 && c < w - 1) list.push(this.cells[r - 1][c + 1]); // NE
        if (c < w - 1) list.push(this.cells[r][c + 1]); // E
        if (r < h && c < w - 1) list.push(this.cells[r + 1][c + 1]); // SE
        if (r < h - 1) list.push(this.cells[r + 1][c]); // S
        if (r < h - 1 && c > 0) list.push(this.cells[r + 1][c - 1]); // SW
        if (c > 0) list.push(this.cells[r][c - 1]); // W
        if (r > 0 && c > 0) list.push(this.cells[r - 1][c - 1]); // NW
        this.cells[r][c].setNeighbours(list);
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let row of this.cells) {
      for (let cell of row) cell.findNext();
    }
    for (let row of this.cells) {
      for (let cell of row) cell.applyNext();
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        this.cells[r][c].setState(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        currentState[r][c] = this.cells[r][c].getState();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.cells[r][c].setState(!this.cells[r][c].getState());
  }
}
