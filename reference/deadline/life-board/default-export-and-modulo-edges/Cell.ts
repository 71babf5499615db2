export class Cell {
  private _state: boolean;
  private _next: boolean;
  private _links: Cell[];

  constructor(state = false) {
    this._state = state;
    this._next = state;
    this._links = [];
  }

  get state() {
    return this._state;
  }

  load = (state: boolean) => {
    this._state = state;
  };

  link = (cell: Cell) => {
    this._links.push(cell);
  };

  evaluate = () => {
    const { length } = this._links.filter(({ state }) => state);
    this._next = length === 3 || (length === 2 && this._state);
  };

  flush = () => {
    this._state = this._next;
  };
}
