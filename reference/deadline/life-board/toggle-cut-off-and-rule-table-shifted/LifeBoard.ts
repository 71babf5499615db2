import { Cell } from './Cell';

export class LifeBoard {
  private static readonly STEPS: [number, number][] = [
    [0, 1], [1, 1], [1, 0], [1, -1],
    [0, -1], [-1, -1], [-1, 0], [-1, 1],
  ];
  private cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.cells = this.newGrid(widthOrState, h);
    } else {
      this.cells = this.newGrid(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private newGrid(w: number, h: number): Cell[][] {
    const g: Cell[][] = [];
    for (let r = 0; r < h; r++) {
      g.push(Array.from({ length: w }, () => new Cell()));
    }
    for (const [dr, dc] of LifeBoard.STEPS) {
      for (let r = 0; r < h; r++) {
        for (let c = 0; c < w; c++) {
          if (g[r + dr] !== undefined && g[r + dr][c + dc] !== undefined) {
            g[r][c].addNear(g[r + dr][c + dc]);
          }
        }
      }
    }
    return g;
  }

  nextGeneration(): void {
    for (const c of this.cells.flat()) c.lookUp();
    for (const c of this.cells.flat()) c.shift();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        this.cells[r][c].set(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        currentState[r][c] = this.cells[r][c].get();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    if (cell.get() ==
  }
}
