export class Cell {
  private _alive = false;
  private _next = false;
  private _neighbors: Cell[] = [];

  public get alive(): boolean {
    return this._alive;
  }

  public set alive(value: boolean) {
    this._alive = value;
  }

  public setNeighbors(cells: Cell[]): void {
    this._neighbors = cells;
  }

  public plan(): void {
    const liveOnes = this._neighbors.filter(n => n.alive);
    if (liveOnes.length < 2) {
      this._next = false; // underpopulation
    } else if (liveOnes.length > 3) {
      this._next = false; // overpopulation
    } else if (liveOnes.length === 3) {
      this._next = true; // reproduction (or survives)
    } else {
      this._next = this._alive;
    }
  }

  public step(): void {
    this._alive = this._next;
  }
}
