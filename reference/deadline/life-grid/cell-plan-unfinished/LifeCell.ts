import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // private fields
  _state = false;
  _next = false;
  _near: Cell[] = [];

  isAlive(): boolean {
    return this._state;
  }

  toggle(): void {
    this._state = !this._state;
  }

  die(): void {
    this._state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this._near.push(neighbor);
  }

  plan(): void {
    // 1. count the alive ones
    // 2. 2 or 3 -> stay
    // 3. exactly 3 -> born
    // sorry, ran out of time
    throw new Error('Not implemented');
  }

  act(): void {
    this._state = this._next;
  }
}
