import { Cell } from './Cell';

export class LifeBoard {
  private cellGrid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.populate(widthOrState, h);
    } else {
      this.populate(widthOrState[0].length, widthOrState.length);
    }
    this.registerNeighbors();
  }

  private populate(columns: number, rows: number): void {
    for (let r = 0; r < rows; r++) {
      const made: Cell[] = [];
      for (let c = 0; c < columns; c++) {
        made.push(new Cell(`${r}-${c}`));
      }
      this.cellGrid.push(made);
    }
  }

  private positions(): [number, number][] {
    return this.cellGrid.flatMap((row, r) => row.map((_, c): [number, number] => [r, c]));
  }

  private registerNeighbors(): void {
    for (const [r, c] of this.positions()) {
      for (const row of this.cellGrid.slice(r === 0 ? 0 : r - 1, r + 2)) {
        for (const other of row.slice(c === 0 ? 0 : c - 1, c + 2)) {
          if (other !== this.cellGrid[r][c]) this.cellGrid[r][c].register(other);
        }
      }
    }
  }

  nextGeneration(): void {
    for (const [r, c] of this.positions()) this.cellGrid[r][c].computePending();
    for (const [r, c] of this.positions()) this.cellGrid[r][c].usePending();
  }

  setState(newState: boolean[][]): void {
    for (const [r, c] of this.positions()) this.cellGrid[r][c].setStatus(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const [r, c] of this.positions()) currentState[r][c] = this.cellGrid[r][c].getStatus();
  }

  toggleCell(r: number, c: number): void {
    this.cellGrid[r][c].setStatus(!this.cellGrid[r][c].getStatus());
  }
}
