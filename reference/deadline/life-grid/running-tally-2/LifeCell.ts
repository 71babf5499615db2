import type { Cell } from './Cell';

export class LifeCell implements Cell {
  _alive = false;
  _next = false;
  _live_count = 0;
  _neighbors: Cell[] = [];

  isAlive(): boolean {
    return this._alive;
  }

  toggle(): void {
    this._alive = !this._alive;
  }

  die(): void {
    this._alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this._neighbors.push(neighbor);
  }

  plan(): void {
    for (const n of this._neighbors) {
      if (n.isAlive()) {
        this._live_count += 1;
      }
    }
    if (this._alive) {
      this._next = this._live_count == 2 || this._live_count == 3;
    } else {
      this._next = this._live_count == 3;
    }
  }

  act(): void {
    this._alive = this._next;
  }
}
