const LONELY = 2;
const CROWDED = 3;
const BIRTH = 3;

export class Cell {
  private _alive = false;
  private _next = false;
  private _neighbours: Cell[] = [];

  get alive() { return this._alive; }
  set alive(value: boolean) { this._alive = value; }

  connect(cell: Cell) {
    this._neighbours = [...this._neighbours, cell];
  }

  private fate(n: number): boolean {
    if (!this._alive) return n === BIRTH;
    if (n <= LONELY) return false;
    if (n > CROWDED) return false;
    return true;
  }

  phaseOne() {
    this._next = this.fate(this._neighbours.filter(c => c.alive).length);
  }

  phaseTwo() {
    this._alive = this._next;
  }
}
