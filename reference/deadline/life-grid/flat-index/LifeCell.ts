import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private _alive = false;
  private _next = false;
  private _links: Cell[] = [];

  isAlive(): boolean { return this._alive; }

  toggle(): void { this._alive = !this._alive; }

  die(): void { this._alive = false; }

  addNeighbor(neighbor: Cell): void { this._links.push(neighbor); }

  plan(): void {
    let k = 0;
    for (const link of this._links) if (link.isAlive()) ++k;
    this._next = k === 2 || k === 3;
  }

  act(): void { this._alive = this._next; }
}
