import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

export class LifeGrid implements Grid {
  #stuff: { r: number, c: number, cell: LifeCell }[] = [];
  #cols = 0;

  constructor(rows: number, cols: number) {
    this.#cols = cols;
    for (let k = 0; k < rows * cols; k++) this.#stuff.push({ r: Math.floor(k / cols), c: k % cols, cell: new LifeCell() });
    // slow but it works. TODO make nicer if time
    for (const a of this.#stuff) { for (const b of this.#stuff) {
        if (a === b) { } else if (Math.abs(a.r - b.r) <= 1 && Math.abs(a.c - b.c) <= 1) { a.cell.addNeighbor(b.cell) }
    } }
  }

  cellAt(row: number, col: number): Cell { return this.#stuff[row * this.#cols + col].cell; }

  #doAll(what: string) {
    for (const s of this.#stuff) {
      if (what == 'plan') s.cell.plan();
      if (what == 'act') s.cell.act();
    }
  }

  plan(): void { this.#doAll('plan') }
  act(): void { this.#doAll('act') }

  toString() {
    let out = '';
    for (const s of this.#stuff) { out += s.cell.toString(); if (s.c == this.#cols - 1) out += '\n' }
    return out;
  }
}

// blinker test
const test = new LifeGrid(3, 3);
test.cellAt(1, 0).toggle(); test.cellAt(1, 1).toggle(); test.cellAt(1, 2).toggle();
test.plan(); test.act();
console.log(test.toString());
