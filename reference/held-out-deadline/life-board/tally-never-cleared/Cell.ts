export class Cell {
  private _state = false;
  private _next = false;
  private _links: Cell[] = [];
  private _tally = 0;

  state(): boolean {
    return this._state;
  }

  become(s: boolean): void {
    this._state = s;
  }

  link(c: Cell): void {
    this._links.push(c);
  }

  survey(): void {
    let i = 0;
    while (i < this._links.length) {
      if (this._links[i].state()) {
        this._tally++;
      }
      i++;
    }
    this._next = this._tally === 3 || (this._state && this._tally === 2);
  }

  tick(): void {
    this._state = this._next;
  }
}
