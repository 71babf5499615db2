export class Cell {
  protected _alive: boolean = false;
  protected _next: boolean = false;
  protected _neighbours: Cell[] = [];

  public get alive(): boolean {
    return this._alive;
  }

  public set alive(value: boolean) {
    this._alive = value;
  }

  public setNeighbours(list: Cell[]): void {
    this._neighbours = list;
  }

  public evaluate(): void {
    const population = this._neighbours.filter(function (n) {
      return n.alive;
    }).length;

    if (population < 2 || population > 3) {
      this._next = false;
      return;
    }
    this._next = this._alive || population === 3;
  }

  public tick(): void {
    this._alive = this._next;
  }
}
