import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private _alive = false;
  private _next = false;
  private _neighbors: Array<Cell> = [];

  isAlive(): boolean {
    return this._alive;
  }

  toggle(): void {
    this._alive != this._alive;
  }

  die(): void {
    this._alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this._neighbors.push(neighbor);
  }

  plan(): void {
    const living = this._neighbors.filter(c => c.isAlive());
    const survives = this._alive && living.length >= 2 && living.length <= 3;
    const born = !this._alive && living.length === 3;
    this._next = survives || born;
  }

  act(): void {
    this._alive = this._next;
  }
}
