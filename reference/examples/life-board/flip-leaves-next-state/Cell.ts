/** One square of the board. */
export class Cell {
  private _living: boolean;
  private _willLive: boolean;
  private _adjacent: Cell[];

  constructor(living: boolean) {
    this._living = living;
    this._willLive = living;
    this._adjacent = [];
  }

  /** Whether the cell is alive. */
  isLiving(): boolean {
    return this._living;
  }

  /** Brings the cell to life. */
  revive(): void {
    this._living = true;
    this._willLive = true;
  }

  /** Kills the cell. */
  kill(): void {
    this._living = false;
    this._willLive = false;
  }

  /** Flips the cell. */
  flip(): void {
    this._living = !this._living;
  }

  /** Adds a neighbour. */
  attach(cell: Cell): void {
    this._adjacent.push(cell);
  }

  /** Applies the rules. */
  decide(): void {
    const sum = this._adjacent.reduce((n, cell) => n + (cell.isLiving() ? 1 : 0), 0);
    if (sum < 2 || sum > 3) {
      this._willLive = false;
    } else if (sum === 3) {
      this._willLive = true;
    }
  }

  /** Moves on one generation. */
  advance(): void {
    this._living = this._willLive;
  }
}
