import type { Cell } from './Cell';

// One square on the board
export class LifeCell implements Cell {
  private neighbours: Array<Cell> = [];
  private _alive: boolean = false;
  private _next: boolean = false;
  isAlive(): boolean {
    return this._alive;
  }
  toggle() {
    if (this._alive) {
      this._alive = false;
    } else {
      this._alive = true;
    }
  }
  die() {
    this._alive = false;
  }
  addNeighbor(neighbor: Cell) {
    this.neighbours[this.neighbours.length] = neighbor;
  }
  plan() {
    let tally = 0;
    for (let i = 0; i < this.neighbours.length; i++) {
      tally += this.neighbours[i].isAlive() ? 1 : 0;
    }
    if (this._alive) {
      this._next = tally === 2 || tally === 3;
    } else {
      this._next = tally === 3;
    }
  }
  act() {
    this._alive = this._next;
  }
}
