import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private _current = false;
  private _planned = false;
  private _neighbors: Set<Cell> = new Set();

  private get liveCount(): number {
    return _all(this._neighbors).filter(c => c.isAlive()).length;
  }

  isAlive(): boolean {
    return this._current;
  }

  toggle(): void {
    this._current = !this._current;
  }

  die(): void {
    this._planned = false;
  }

  addNeighbor(neighbor: Cell): void {
    this._neighbors.add(neighbor);
  }

  plan(): void {
    const allowed = this._current ? [2, 3] : [3];
    this._planned = allowed.includes(this.liveCount);
  }

  act(): void {
    this._current = this._planned;
  }
}

function _all(s: Set<Cell>): Cell[] {
  return Array.from(s);
}
