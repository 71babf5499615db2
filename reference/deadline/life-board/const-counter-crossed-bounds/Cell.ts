export class Cell {
  private aliveNow = false;
  private aliveSoon = false;
  private readonly neighbourhood: Cell[] = [];

  /**
   * @param cell a cell next to this one
   */
  public include(cell: Cell): void {
    this.neighbourhood.push(cell);
  }

  /**
   * @returns true if alive
   */
  public report(): boolean {
    return this.aliveNow;
  }

  /**
   * @param alive the new state
   */
  public force(alive: boolean): void {
    this.aliveNow = alive;
  }

  public predict(): void {
    const total: number = 0;
    for (const cell of this.neighbourhood) {
      if (cell.report()) {
        total += 1;
      }
    }
    this.aliveSoon = this.aliveNow ? total === 2 || total === 3 : total === 3;
  }

  public progress(): void {
    this.aliveNow = this.aliveSoon;
  }
}
