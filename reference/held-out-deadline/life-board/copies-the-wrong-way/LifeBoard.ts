import { Cell } from './Cell.ts';

export class LifeBoard {
  private screen: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(sizeOrCells: number | boolean[][], h?: number) {
    const numCols = typeof sizeOrCells === 'number' ? sizeOrCells : sizeOrCells[0].length;
    const numRows = typeof sizeOrCells === 'number' ? (h ?? 0) : sizeOrCells.length;

    for (let r = 0; r < numRows; r++) {
      this.screen[r] = [];
      for (let c = 0; c < numCols; c++) {
        this.screen[r][c] = new Cell(`(${r},${c})`);
      }
    }
    for (const [r, c] of this.coords()) {
      for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [-1, -1], [1, -1], [-1, 1]]) {
        if (this.screen[r + dr] === undefined) continue;
        if (this.screen[r + dr][c + dc] === undefined) continue;
        this.screen[r][c].addPeer(this.screen[r + dr][c + dc]);
      }
    }
    if (typeof sizeOrCells !== 'number') this.setState(sizeOrCells);
  }

  private coords(): number[][] {
    return this.screen.flatMap((row, r) => row.map((_, c) => [r, c]));
  }

  // why does the blinker not blink
  nextGeneration(): void {
    for (const [r, c] of this.coords()) this.screen[r][c].render();
    for (const [r, c] of this.coords()) this.screen[r][c].swap();
  }

  setState(newState: boolean[][]): void {
    for (const [r, c] of this.coords()) this.screen[r][c].draw(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const [r, c] of this.coords()) currentState[r][c] = this.screen[r][c].show();
  }

  toggleState(r: number, c: number): void {
    this.screen[r][c].draw(!this.screen[r][c].show());
  }
}
