import { Cell } from './Cell';

export class LifeBoard {
  private readonly world: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'object') {
      this.populate(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    } else {
      this.populate(widthOrState, h);
    }
  }

  /** Creates the cells and connects them. */
  private populate(width: number, height: number): void {
    for (let r = 0; r < height; r += 1) {
      this.world.push(Array.from({ length: width }, () => new Cell()));
    }
    for (let r = 0; r < height; r += 1) {
      for (let c = 0; c < width; c += 1) {
        this.world[r][c].connect(this.surrounding(r, c));
      }
    }
  }

  /** Cuts out the 3x3 block and drops the middle. */
  private surrounding(r: number, c: number): Cell[] {
    return this.world
      .slice(Math.max(r - 1, 0), r + 2)
      .flatMap((row) => row.slice(Math.max(c - 1, 0), c + 2))
      .filter((cell) => cell !== this.world[r][c]);
  }

  nextGeneration(): void {
    const everyone = this.world.flat();
    everyone.forEach((cell) => cell.evaluate());
    everyone.forEach((cell) => cell.evolve());
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of this.world.entries()) {
      for (const [c, cell] of row.entries()) {
        cell.assign(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.world.entries()) {
      for (const [c, cell] of row.entries()) {
        currentState[r][c] = cell.isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const target = this.world[r][c];
    target.assign(!target.
  }
}
