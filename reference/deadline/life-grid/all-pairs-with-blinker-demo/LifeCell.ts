import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  #now = 'dead';
  #later = 'dead';
  #others = new Set<Cell>();

  isAlive(): boolean { return this.#now === 'alive'; }
  toggle(): void { this.#now = this.#now === 'alive' ? 'dead' : 'alive'; }
  die(): void { this.#now = 'dead'; }
  addNeighbor(neighbor: Cell): void { this.#others.add(neighbor); }

  plan(): void {
    let howMany = 0, howManyDead = 0;
    for (const o of this.#others) { if (o.isAlive()) { howMany++ } else { howManyDead++ } }
    if (this.#now === 'alive' && howMany === 2) this.#later = 'alive';
    else if (this.#now === 'alive' && howMany === 3) this.#later = 'alive';
    else if (this.#now === 'dead' && howMany === 3) this.#later = 'alive';
    else if (this.#now === 'dead') this.#later = 'dead';
    else this.#later = 'dead';
  }


  act(): void { this.#now = this.#later; }

  toString() { return this.isAlive() ? '#' : '.' }
}
