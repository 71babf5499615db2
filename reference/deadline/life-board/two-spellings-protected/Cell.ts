export class Cell {
  protected _alive = false;
  protected _next = false;
  protected _neighbours: Cell[] = [];

  /** @returns whether the cell is alive */
  get alive(): boolean {
    return this._alive;
  }

  set alive(value: boolean) {
    this._alive = value;
  }

  /** @param list the cells touching this one */
  setNeighbours(list: Cell[]): void {
    this._neighbours = list;
  }

  /** @returns how many neighbours are alive */
  countNeighbours(): number {
    let result = 0;
    for (const item of this._neighbours) {
      result += item.alive ? 1 : 0;
    }
    return result;
  }

  plan(): void {
    const amount = this.countNeighbors();
    this._next = this._alive ? amount >= 2 && amount <= 3 : amount === 3;
  }

  advance(): void {
    this._alive = this._next;
  }
}
