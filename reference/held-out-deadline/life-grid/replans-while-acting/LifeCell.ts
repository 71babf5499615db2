import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private _alive: boolean = false;
  private _next: boolean = false;
  private _neighbors: Cell[] = [];

  public isAlive(): boolean {
    return this._alive;
  }

  public toggle(): void {
    this._alive = this._alive ? false : true;
  }

  public die(): void {
    this._alive = false;
  }

  public addNeighbor(neighbor: Cell): void {
    this._neighbors = [...this._neighbors, neighbor];
  }

  public plan(): void {
    const total = this._neighbors.reduce((sum, n) => sum + Number(n.isAlive()), 0);
    this._next = this._alive ? total >= 2 && total <= 3 : total === 3;
  }

  public act(): void {
    this._alive = this._next;
  }
}
