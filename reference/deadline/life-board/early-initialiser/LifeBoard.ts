import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];
  /* the same cells in one list, easier to loop over */
  private everyCell: Cell[] = this.grid.flat();

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const fromSize = typeof widthOrState === 'number';
    const height = fromSize ? h : widthOrState.length;
    const width = fromSize ? widthOrState : widthOrState[0].length;

    for (let r = 0; r < height; r++) {
      this.grid.push(Array.from({ length: width }, () => new Cell()));
    }

    /* above, below, then the sides */
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++) {
        const cell = this.grid[r][c];
        const left = Math.max(0, c - 1);
        if (r > 0) cell.addNearby(...this.grid[r - 1].slice(left, c + 2));
        if (r < height - 1) cell.addNearby(...this.grid[r + 1].slice(left, c + 2));
        if (c > 0) cell.addNearby(this.grid[r][c - 1]);
        if (c < width - 1) cell.addNearby(this.grid[r][c + 1]);
      }
    }

    if (!fromSize) this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (const cell of this.everyCell) cell.prepare();
    for (const cell of this.everyCell) cell.apply();
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of newState.entries()) {
      for (const [c, alive] of row.entries()) this.grid[r][c].load(alive);
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.grid.entries()) {
      for (const [c, cell] of row.entries()) currentState[r][c] = cell.isAlive();
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].toggle();
  }
}
