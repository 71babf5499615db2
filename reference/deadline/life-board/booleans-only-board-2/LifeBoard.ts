export class LifeBoard {
  private data: boolean[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.data = [];
      for (let i = 0; i < h; i++) this.data.push(new Array(widthOrState).fill(false));
    } else {
      this.data = structuredClone(widthOrState);
    }
  }

  private count(r: number, c: number): number {
    let n = 0;
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if (this.data[i]?.[j]) n++;
      }
    }
    return this.data[r][c] ? n - 1 : n;
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.data = this.data.map((row, r) =>
      row.map((alive, c) => this.count(r, c) === 3 || (alive && this.count(r, c) === 2))
    );
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.data = structuredClone(newState);
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.data.forEach((row, r) => row.forEach((v, c) => (currentState[r][c] = v)));
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.data[r][c] = !this.data[r][c];
  }
}
