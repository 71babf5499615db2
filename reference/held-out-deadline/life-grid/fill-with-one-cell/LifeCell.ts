import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private _state = false;
  private _next = false;
  private _nbrs: Cell[] = [];

  isAlive(): boolean {
    return this._state;
  }
  toggle(): void {
    this._state = this._state ? false : true;
  }
  die(): void {
    this._state = false;
  }
  addNeighbor(neighbor: Cell): void {
    this._nbrs[this._nbrs.length] = neighbor;
  }
  plan(): void {
    const ct = this._nbrs.filter(n => n.isAlive()).length;
    this._next = (this._state ? [2, 3] : [3, 6]).includes(ct);
  }
  act(): void {
    this._state = this._next;
  }
}
