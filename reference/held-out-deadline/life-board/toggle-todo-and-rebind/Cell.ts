/** A single organism. */
export class Cell {
  private state: boolean = false;
  private queued: boolean = false;
  private neighbors: Cell[] = [];

  /** @returns whether the cell is alive */
  public isAlive(): boolean {
    return this.state;
  }

  /** @param alive the new state */
  public setAlive(alive: boolean): void {
    this.state = alive;
  }

  /** @param neighbor a cell next to this one */
  public register(neighbor: Cell): void {
    this.neighbors = [...this.neighbors, neighbor];
  }

  /** Works out the next state. */
  public queue(): void {
    this.queued = Cell.rule(this.state, this.neighbors.filter((n) => n.isAlive()).length);
  }

  /** Moves to the next state. */
  public dequeue(): void {
    this.state = this.queued;
  }

  /** B3/S23 */
  private static rule(alive: boolean, count: number): boolean {
    if (count === 3) return true;
    return alive && count === 2;
  }
}
