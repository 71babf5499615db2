import { Cell } from './Cell';

export class LifeBoard {
  private stuff: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') this.start(widthOrState, h);
    else {
      this.start(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private start(w: number, h: number) {
    for (let i = 0; i < h; i++) {
      this.stuff.push([]);
      for (let j = 0; j < w; j++) this.stuff[i].push(new Cell());
    }
    const dirs = [{ y: -1, x: -1 }, { y: -1, x: 0 }, { y: -1, x: 1 }, { y: 0, x: -1 },
      { y: 0, x: 1 }, { y: 1, x: -1 }, { y: 1, x: 0 }, { y: 1, x: 1 }];
    for (let i = 0; i < h; i++)
      for (let j = 0; j < w; j++)
        for (const d of dirs)
          if (i + d.y >= 0 && i + d.y < h && j + d.x >= 0 && j + d.x < w)
            this.stuff[i][j].addBuddy(this.stuff[i + d.y][j + d.x]);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const s of this.stuff) for (const c of s) c.figureOut();
    for (const s of this.stuff) for (const c of s) c.doIt();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.stuff.forEach((s, i) => s.forEach((c, j) => c.setVal(newState[i][j])));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.stuff.forEach((s, i) => s.forEach((c, j) => currentState[i][j] = c.val()));
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}

// testing
const test = new LifeBoard([[false, true, false], [false, true, false], [false, true, false]]);
test.nextGeneration();
console.log(test.getState());
