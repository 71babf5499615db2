export class Cell {
  private _next = false;
  private _neighbors: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  constructor(private _alive: boolean) {}

  alive(): boolean {
    return this._alive;
  }

  flip(): void {
    this._alive = !this._alive;
  }

  setNeighbor(slot: number, cell: Cell): void {
    this._neighbors[slot] = cell;
  }

  planNext(): void {
    let live = 0;
    for (const n of this._neighbors) {
      if (n !== null && n.alive()) live++;
    }
    this._next = live === 3 || (live === 2 && this._alive);
  }

  becomeNext(): void {
    this._alive = this._next;
  }
}
