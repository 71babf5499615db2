import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

function introduce(a: Cell, b: Cell) { a.addNeighbor(b); b.addNeighbor(a); }

export class LifeGrid implements Grid {
  #all: Cell[] = [];
  #w: number;

  constructor(rows: number, cols: number) {
    this.#w = cols;
    // this.#all = new Array(rows * cols).fill(new LifeCell());  WHY doesnt this work
    for (let k = 0; k < rows * cols; k++) this.#all.push(new LifeCell());


    for (let k = 0; k < rows * cols; k++) {
      const r = Math.floor(k / cols), c = k % cols;
      if (c + 1 < cols) introduce(this.#all[k], this.#all[k + 1]);
      if (r + 1 < rows) {
            introduce(this.#all[k], this.#all[k + cols]);
            if (c > 0) introduce(this.#all[k], this.#all[k + cols - 1]);
            if (c + 1 < cols) introduce(this.#all[k], this.#all[k + cols + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell { return this.#all[row * this.#w + col]; }
  plan() { this.#all.map(c => c.plan()); }
  act() { this.#all.map(c => c.act()); }

  // TODO delete before handing in
  show() {
    let s = '';
    this.#all.forEach((c, k) => { s += (c.isAlive() ? '#' : '.') + ((k + 1) % this.#w ? '' : '\n'); });
    console.log(s);
  }
}
