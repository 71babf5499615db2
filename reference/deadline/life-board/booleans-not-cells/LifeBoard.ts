// easier without the cells, same result

export class LifeBoard {
  private data: boolean[][];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.data = [];
      for (let i = 0; i < h; i++) this.data.push(new Array(widthOrState).fill(false));
    } else {
      this.data = structuredClone(widthOrState);
    }
  }

  private howMany(r: number, c: number): number {
    let sum = 0;
    for (let i = r - 1; i < r + 2; i++) {
      for (let j = c - 1; j < c + 2; j++) {
        if (this.data[i]?.[j]) sum++;
      }
    }
    return this.data[r][c] ? sum - 1 : sum;
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.data = this.data.map((row, r) =>
      row.map((was, c) => {
        const sum = this.howMany(r, c);
        return sum === 3 || (was && sum === 2);
      }),
    );
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.data = structuredClone(newState);
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.data.length; i++) {
      for (let j = 0; j < this.data[i].length; j++) currentState[i][j] = this.data[i][j];
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    !this.data[r][c];
  }
}
