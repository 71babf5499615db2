import { Cell } from './Cell';

export class LifeBoard {
  readonly width: number;
  readonly height: number;
  private cells: Cell[][] = [];
  private settled = false; // optimisation: still lifes cost O(1)

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(init: number | boolean[][], h = 0) {
    const isSize = typeof init === 'number';
    this.width = isSize ? init : init[0].length;
    this.height = isSize ? h : init.length;
    for (let r = 0; r < this.height; r++) {
      this.cells.push(Array.from({ length: this.width }, () => new Cell()));
    }
    // only 4 directions because connect() goes both ways
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        for (const [dr, dc] of [[0, 1], [1, -1], [1, 0], [1, 1]]) {
          this.cells[r + dr]?.[c + dc]?.connect(this.cells[r][c]);
        }
      }
    }
    if (!isSize) this.setState(init);
  }

  nextGeneration(): void {
    if (this.settled) return;
    const all = this.cells.flat();
    all.forEach((x) => x.compute());
    let changes = 0;
    for (const x of all) if (x.commit()) changes++;
    this.settled = changes === 0;
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) this.cells[r][c].poke(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) currentState[r][c] = this.cells[r][c].peek();
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].poke(!this.cells[r][c].peek());
  }
}
