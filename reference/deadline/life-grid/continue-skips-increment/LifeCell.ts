import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private cur = false;
  private nxt = false;
  private adj: Cell[] = [];

  isAlive(): boolean { return this.cur; }

  toggle(): void { this.cur = !this.cur; }

  die(): void { this.cur = false; }

  addNeighbor(neighbor: Cell): void { this.adj.push(neighbor); }

  plan(): void {
    let i = 0, cnt = 0;
    while (i < this.adj.length) {
      if (this.adj[i].isAlive()) cnt++;
      i++;
    }
    if (this.cur) this.nxt = cnt == 2 || cnt == 3;
    else this.nxt = cnt == 4;
  }

  act(): void { this.cur = this.nxt; }
}
