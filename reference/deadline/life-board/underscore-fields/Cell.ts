/** A cell of the board. */
export class Cell {
  private _state = false;
  private _nextState = false;
  private _neighbors: Array<Cell> = [];

  /** @returns whether the cell is alive */
  getState(): boolean {
    return this._state;
  }

  /** @param state the new state */
  setState(state: boolean): void {
    this._state = state;
    this._nextState = state;
  }

  /** Flips the cell. */
  toggle(): void {
    this._state = !this._state;
  }

  /** @param cell a cell that touches this one */
  register(cell: Cell): void {
    this._neighbors.push(cell);
  }

  /** Applies the rules. */
  plan(): void {
    const live = this._neighbors.filter((n) => n.getState()).length;
    if (this._state && (live < 2 || live > 3)) {
      this._nextState = false;
    } else if (!this._state && live === 3) {
      this._nextState = true;
    }
  }

  /** Goes to the planned state. */
  act(): void {
    this._state = this._nextState;
  }
}
