/** A single cell in Conway's Game of Life. */
export class Cell {
  private state = false;
  private pending = false;
  private neighbourList: Cell[] = [];

  /** @returns true if alive */
  getState(): boolean {
    return this.state;
  }

  /** @param state the new state */
  setState(state: boolean): void {
    this.state = state;
  }

  /** Flips the cell. */
  toggle(): boolean {
    return !this.state;
  }

  /** @param cells the cells around this one */
  register(...cells: Cell[]): void {
    this.neighbourList.push(...cells);
  }

  /** Applies the rules. */
  evaluate(): void {
    const live = this.neighbourList.filter((cell) => cell.getState());
    if (this.state) {
      this.pending = live.length >= 2 && live.length <= 3;
    } else {
      this.pending = live.length === 3;
    }
  }

  /** Moves to the pending state. */
  finalise(): void {
    this.pending = this.state;
  }
}
