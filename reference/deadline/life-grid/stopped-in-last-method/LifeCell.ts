import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private _alive = false;
  private _next = false;
  private _others: Cell[] = [];

  // STAGE 1
  isAlive(): boolean {
    return this._alive;
  }

  // STAGE 3
  toggle(): void {
    this._alive = this._alive ? false : true;
  }

  die(): void {
    this._alive = false;
  }

  // STAGE 4
  addNeighbor(neighbor: Cell): void {
    this._others.push(neighbor);
  }

  plan(): void {
    let tally = 0;
    this._others.forEach((other) => {
      if (other.isAlive()) {
        tally =+ 1;
      }
    });
    this._next = this._alive ? tally > 1 && tally < 4 : tally === 3;
  }

  act(): void {
    this._alive = this._next;
  }
}
