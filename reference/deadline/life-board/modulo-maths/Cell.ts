export class Cell {
  private _alive = false;
  private _next = false;
  private _nbrs: Cell[] = [];

  get alive() { return this._alive; }
  set alive(v: boolean) { this._alive = v; }

  addNbr(c: Cell) { this._nbrs.push(c); }

  calc() {
    const s = this._nbrs.reduce((t, c) => t + (c.alive ? 1 : 0), 0);
    this._next = this._alive ? [2, 3].includes(s) : s === 3;
  }

  tick() { this._alive = this._next; }
}
