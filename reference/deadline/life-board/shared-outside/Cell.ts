/** A cell in Conway's Game of Life. */
export class Cell {
  public present = false;
  private future = false;
  private surroundings: Cell[] = [];

  /** @returns whether the cell is alive */
  isAlive(): boolean {
    return this.present;
  }

  /** @param alive the new state */
  assign(alive: boolean): void {
    this.present = alive;
  }

  /** @param cell a cell that touches this one */
  register(cell: Cell): void {
    this.surroundings.push(cell);
  }

  /** Works out the next state. */
  forecast(): void {
    this.future = this.shouldLive(this.surroundings.filter((s) => s.isAlive()).length);
  }

  /** Takes on the next state. */
  settle(): void {
    this.present = this.future;
  }

  private shouldLive(company: number): boolean {
    if (company === 3) {
      return true;
    }
    return company === 2 && this.present;
  }
}
