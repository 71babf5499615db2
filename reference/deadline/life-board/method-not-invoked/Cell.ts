export class Cell {
  private _alive: boolean;
  private _next: boolean;
  public neighbors: Cell[] = [];

  constructor(alive: boolean) {
    this._alive = alive;
    this._next = false;
  }

  isAlive(): boolean {
    return this._alive;
  }

  toggle(): void {
    this._alive = !this._alive;
  }

  calculate(): void {
    let total = 0;
    for (const n of this.neighbors) {
      if (n.isAlive === true) total++;
    }
    this._next = this._alive ? total > 1 && total < 4 : total === 3;
  }

  step(): void {
    this._alive = this._next;
  }
}
