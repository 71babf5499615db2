import { Cell } from './Cell';

export class LifeBoard {
  private colony: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(w: number | boolean[][], h = 0) {
    if (typeof w === 'number') {
      this.colony = LifeBoard.grow(w, w);
    } else {
      this.colony = LifeBoard.grow(w[0].length, w.length);
      this.setState(w);
    }
  }

  private static grow(width: number, height: number): Cell[][] {
    const colony = new Array(height).fill(0).map(() => new Array(width).fill(0).map(() => new Cell()));
    for (let top = 0; top < height; top++) {
      const band = colony.filter((_, index) => Math.abs(index - top) <= 1);
      for (let left = 0; left < width; left++) {
        const block = band.flatMap((row) => row.slice(Math.max(left - 1, 0), left + 2));
        colony[top][left].surroundWith(block);
      }
    }
    return colony;
  }

  public nextGeneration(): void {
    const everyone = this.colony.flat();
    for (const member of everyone) {
      member.forecast();
    }
    for (const member of everyone) {
      member.settle();
    }
  }

  public setState(newState: boolean[][]): void {
    this.colony.forEach((row, top) => row.forEach((member, left) => member.become(newState[top][left])));
  }

  public getState(currentState: boolean[][]): void {
    this.colony.forEach((row, top) => row.forEach((member, left) => (currentState[top][left] = member.isAlive())));
  }

  public toggleState(r: number, c: number): void {
    const member = this.colony[r][c];
    member.become(!member.isAlive());
  }

  public toString(): string {
    return this.colony.map((row) => row.join('')).join('\n');
  }
}

// const test = new LifeBoard(5, 5);
// test.toggleState(2, 1); test.toggleState(2, 2); test.toggleState(2, 3);
// test.nextGeneration();
// console.log(test.toString());   works!
