export class Cell {
  private _alive = false;
  private _next = false;
  private _neighbours: Cell[] = [];
  private _liveCount = 0;

  get alive(): boolean {
    return this._alive;
  }

  set alive(value: boolean) {
    this._alive = value;
  }

  connect(cell: Cell): void {
    this._neighbours.push(cell);
  }

  private countLive(): void {
    for (const cell of this._neighbours) {
      if (cell.alive) this._liveCount++;
    }
  }

  plan(): void {
    this.countLive();
    if (this._liveCount === 3) {
      this._next = true;
    } else if (this._liveCount === 2 && this._alive) {
      this._next = true;
    } else {
      this._next = false;
    }
  }

  apply(): void {
    this._alive = this._next;
  }
}
