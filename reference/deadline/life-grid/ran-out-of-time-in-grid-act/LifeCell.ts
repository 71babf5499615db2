import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private current: boolean = false;
  private future: boolean = false;
  private adj: Cell[] = [];

  isAlive(): boolean {
    return this.current;
  }

  toggle(): void {
    this.current = !this.current;
  }

  die(): void {
    this.current = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.adj.push(neighbor);
  }

  plan(): void {
    let num = 0;
    for (let k = 0; k < this.adj.length; k++) {
      if (this.adj[k].isAlive()) num++;
    }
    this.future = this.current;
    if (this.current) {
      if (num < 2) this.future = false;
      if (num > 4) this.future = false;
    } else {
      if (num === 3) this.future = true;
    }
  }

  act(): void {
    this.current = this.future;
  }
}
