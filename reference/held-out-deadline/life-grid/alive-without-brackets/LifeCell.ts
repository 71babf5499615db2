import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private on = false;
  private planned = false;
  private nbrs: Cell[] = [];

  isAlive(): boolean { return this.on; }
  toggle(): void { this.on = !this.on; }
  die(): void { this.on = false; }
  addNeighbor(neighbor: Cell): void { this.nbrs.push(neighbor); }

  plan(): void {
    let k = 0;
    for (const n of this.nbrs) {
      if (n.isAlive) k++;
    }
    if (this.on) this.planned = k == 2 || k == 3;
    else this.planned = k == 3;
  }

  act(): void { this.on = this.planned; }
}
