import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private _alive = false;
  private _plan = false;
  private _list: Cell[] = [];

  isAlive(): boolean {
    return this._alive;
  }

  toggle(): void {
    let alive = this._alive;
    alive = !alive;
  }

  die(): void {
    this._alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this._list = [...this._list, neighbor];
  }

  plan(): void {
    let num = 0;
    for (let item of this._list) {
      if (item.isAlive()) {
        num++;
      }
    }
    if (num === 3) {
      this._plan = true;
    }
    else if (num === 2) {
      this._plan = this._alive;
    }
    else {
      this._plan = false;
    }
  }

  act(): void {
    this._alive = this._plan;
  }
}
