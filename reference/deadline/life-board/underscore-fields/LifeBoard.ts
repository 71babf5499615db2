import { Cell } from './Cell';

/** The whole board. */
export default class LifeBoard {
  private _grid: Array<Array<Cell>> = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this._create(widthOrState, h);
    } else {
      this._create(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  /** Moves on one generation. */
  nextGeneration(): void {
    this._grid.flat().forEach((cell) => cell.plan());
    this._grid.flat().forEach((cell) => cell.act());
  }

  /** @param newState the states to take */
  setState(newState: boolean[][]): void {
    for (const [r, row] of this._grid.entries()) {
      for (const [c, cell] of row.entries()) {
        cell.setState(newState[r][c]);
      }
    }
  }

  /** @param currentState the array to fill */
  getState(currentState: boolean[][]): void {
    for (const [r, row] of this._grid.entries()) {
      for (const [c, cell] of row.entries()) {
        currentState[r][c] = cell.getState();
      }
    }
  }

  /** Flips one cell. */
  toggleState(r: number, c: number): void {
    this._grid[r][c].toggle();
  }

  /** Creates the cells, joining each to those made before it. */
  private _create(w: number, h: number): void {
    for (let r = 0; r < h; r++) {
      this._grid.push([]);
      for (let c = 0; c < w; c++) {
        const cell = new Cell();
        this._grid[r].push(cell);
        const above = r > 0 ? this._grid[r - 1] : [];
        for (const other of [this._grid[r][c - 1], above[c - 1], above[c], above[c + 1]]) {
          if (other !== undefined) {
            cell.register(other);
            other.register(cell);
          }
        }
      }
    }
  }
}
