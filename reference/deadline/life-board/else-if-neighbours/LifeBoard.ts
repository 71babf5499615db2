import Cell from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const lastRow = (typeof widthOrState === 'number' ? h : widthOrState.length) - 1;
    const lastCol = (typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length) - 1;
    // make the cells
    for (let r = 0; r <= lastRow; r++) {
      this.grid[r] = [];
      for (let c = 0; c <= lastCol; c++) this.grid[r][c] = new Cell();
    }
    // give them neighbours
    const g = this.grid;
    for (let r = 0; r <= lastRow; r++) {
      for (let c = 0; c <= lastCol; c++) {
        if (r > 0) g[r][c].attach(g[r - 1][c]);
        else if (r < lastRow) g[r][c].attach(g[r + 1][c]);
        else if (c > 0) g[r][c].attach(g[r][c - 1]);
        else if (c < lastCol) g[r][c].attach(g[r][c + 1]);
        else if (r > 0 && c > 0) g[r][c].attach(g[r - 1][c - 1]);
        else if (r > 0 && c < lastCol) g[r][c].attach(g[r - 1][c + 1]);
        else if (r < lastRow && c > 0) g[r][c].attach(g[r + 1][c - 1]);
        else if (r < lastRow && c < lastCol) g[r][c].attach(g[r + 1][c + 1]);
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (const row of this.grid) for (const cell of row) cell.predict();
    for (const row of this.grid) for (const cell of row) cell.proceed();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.grid.length; r++)
      for (let c = 0; c < this.grid[0].length; c++) this.grid[r][c].changeState(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.grid.length; r++)
      for (let c = 0; c < this.grid[0].length; c++) currentState[r][c] = this.grid[r][c].state();
  }

  toggleState(r: number, c: number): void {
    // switch the cell on
    this.grid[r][c].changeState(true);
  }
}
