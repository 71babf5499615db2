import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private _alive = false;
  private _planned = false;
  private _around: Array<Cell> = [];

  isAlive(): boolean { return this._alive; }
  toggle(): void { this._alive = this._alive ? false : true; }
  die(): void { this._alive = false; }
  addNeighbor(neighbor: Cell): void { this._around.push(neighbor); }

  plan(): void {
    let total = 0;
    this._around.forEach((n) => {
      if (n.isAlive()) total += 1;
    });
    const survives = this._alive && total >= 2 && total <= 3;
    const born = !this._alive && total >= 3;
    this._planned = survives || born;
  }

  act(): void { this._alive = this._planned; }
}
