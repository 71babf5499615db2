import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private _alive = false;
  private _future = false;
  private _neighbors: Cell[] = [];

  isAlive(): boolean {
    return this._alive;
  }

  toggle(): void {
    this._alive = !this._alive;
  }

  die(): void {
    this._alive = false;
    this._future = false;
  }

  addNeighbor(neighbor: Cell): void {
    this._neighbors = this._neighbors.concat(neighbor);
  }

  private get pressure(): number {
    return this._neighbors.map((n) => n.isAlive()).filter(Boolean).length;
  }

  plan(): void {
    const p = this.pressure;
    if (p < 2 || p > 3) {
      this.die();
      return;
    }
    this._future = this._alive || p === 3;
  }

  act(): void {
    this._alive = this._future;
  }
}
