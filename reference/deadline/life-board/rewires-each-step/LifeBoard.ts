import { Cell } from './Cell';

export class LifeBoard {
  private nodes: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const pattern: boolean[][] =
      typeof widthOrState === 'number'
        ? Array.from({ length: h }, () => Array(widthOrState).fill(false))
        : widthOrState;
    this.nodes = pattern.map((row) => row.map((value) => new Cell(value)));
  }

  private findAdj(): void {
    for (let r = 0; r < this.nodes.length; r++) {
      for (let c = 0; c < this.nodes[r].length; c++) {
        for (const row of [this.nodes[r - 1], this.nodes[r], this.nodes[r + 1]]) {
          if (!row) continue;
          for (const node of [row[c - 1], row[c], row[c + 1]]) {
            if (node && node !== this.nodes[r][c]) this.nodes[r][c].addAdj(node);
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.findAdj();
    for (const node of this.nodes.flat()) node.solve();
    for (const node of this.nodes.flat()) node.shift();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.nodes.length; r++) {
      for (let c = 0; c < this.nodes[r].length; c++) {
        this.nodes[r][c].state = newState[r][c];
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.nodes[r][c].state = !this.nodes[r][c].state;
  }
}
