import type { Cell } from './Cell';

export class LifeCell implements Cell {

  private _alive: boolean = false;
  private _next: boolean = false;
  private _neighbors: Cell[] = [];


  isAlive(): boolean {
    return this._alive;
  }


  toggle(): void {
    this._alive = !this._alive;
  }


  die(): void {
    if (this._alive) {
      this.toggle();
    }
  }


  addNeighbor(neighbor: Cell): void {
    this._neighbors.push(neighbor);
  }


  plan(): void {
    let liveOnes = 0;

    for (const item of this._neighbors) {
      if ((item as LifeCell)._alive) {
        liveOnes++;
      }
    }

    if (liveOnes < 2 || liveOnes > 3) {
      this._next = false;
    }
    else if (liveOnes === 3) {
      this._next = true;
    }
    else {
      this._next = this._alive;
    }
  }


  act(): void {
    this._alive = this._next;
  }

}
