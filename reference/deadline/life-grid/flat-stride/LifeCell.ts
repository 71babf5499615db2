import type { Cell } from './Cell';

const MIN_TO_LIVE = 2;
const MAX_TO_LIVE = 3;
const TO_BE_BORN = 3;

export class LifeCell implements Cell {
  private cur = false;
  private nxt = false;
  private adj: Cell[] = [];

  isAlive(): boolean { return this.cur; }

  toggle(): void { this.cur = !this.cur; }

  die(): void { this.cur = false; }

  addNeighbor(neighbor: Cell): void { this.adj.push(neighbor); }

  plan(): void {
    let pop = 0;
    for (let k = this.adj.length - 1; k >= 0; k--) {
      if (this.adj[k].isAlive()) pop =+ 1;
    }
    if (this.cur) this.nxt = pop >= MIN_TO_LIVE && pop <= MAX_TO_LIVE;
    else this.nxt = pop === TO_BE_BORN;
  }

  act(): void { this.cur = this.nxt; }
}
