import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private _alive: boolean = false;
  private _next: boolean = false;
  private _tally: number = 0;
  private _neighbours: Array<Cell> = new Array<Cell>();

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
    this._neighbours.push(neighbor);
  }

  public plan(): void {
    this.takeTally();
    if (this._alive) {
      this._next = this._tally === 2 || this._tally === 3;
    } else {
      this._next = this._tally === 3;
    }
  }

  public act(): void {
    this._alive = this._next;
    this._tally = 0;
  }

  private takeTally(): void {
    this._neighbours.forEach((n) => {
      if (n.isAlive()) {
        this._tally++;
      }
    });
  }
}
