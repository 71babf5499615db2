import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  private _alive = false;
  private _future = false;
  private _nbrs: Cell[] = [];

  isAlive(): boolean {
    return this._alive;
  }

  toggle(): void {
    this._alive = !this.
  }

  die(): void {
    this._alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this._nbrs.push(neighbor);
  }

  plan(): void {
    let cnt = 0;
    this._nbrs.forEach((n) => {
      if (n.isAlive()) cnt++;
    });
    this._future = false;
    if (cnt == 3) this._future = true;
    if (cnt == 2 && this._alive) this._future = true;
  }

  act(): void {
    this._alive = this._future;
  }
}
