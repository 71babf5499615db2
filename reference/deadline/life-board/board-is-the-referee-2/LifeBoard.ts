import { Cell } from './Cell';

export class LifeBoard {
  #cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: number | boolean[][], h = 0) {
    const [H, W] = typeof x === 'number' ? [h, x] : [x.length, x[0].length];
    while (this.#cells.length < H) {
      const row: Cell[] = [];
      while (row.length < W) row.push(new Cell());
      this.#cells.push(row);
    }
    for (let r = 0; r < H; r++) {
      for (let c = 0; c < W; c++) {
        for (let k = 0; k < 9; k++) {
          const rr = r + Math.floor(k / 3) - 1;
          const cc = c + (k % 3) - 1;
          if (k !== 4 && rr >= 0 && rr < H && cc >= 0 && cc < W) this.#cells[r][c].addNear(this.#cells[rr][cc]);
        }
      }
    }
    if (typeof x !== 'number') this.setState(x);
  }

  nextGeneration(): void {
    const all = this.#cells.flat();
    for (const cell of all) {
      let live = 0;
      for (const n of cell.near()) if (n.now()) live++;
      if (cell.now()) {
        cell.setLater(live === 2 || live === 3);
      } else {
        cell.setLater(live >= 3);
      }
    }
    for (const cell of all) cell.tick();
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of newState.entries()) {
      for (const [c, v] of row.entries()) this.#cells[r][c].setNow(v);
    }
  }

  getState(currentState: boolean[][]): void {
    for (const row of this.#cells) {
      currentState.push(row.map((cell) => cell.now()));
    }
  }

  toggleState(r: number, c: number): void {
    this.#cells[r][c].setNow(!this.#cells[r][c].now());
  }
}
