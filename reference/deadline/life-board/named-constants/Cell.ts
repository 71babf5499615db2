export class Cell {
  static readonly LONELY = 2;
  static readonly CROWDED = 4;
  static readonly BIRTH = 3;

  private current = false;
  private next = false;
  private readonly neighbours: Array<Cell> = [];

  /** @returns whether the cell is alive right now */
  isAlive(): boolean {
    return this.current;
  }

  /** @param alive the new state */
  assign(alive: boolean): void {
    this.current = alive;
  }

  /** @param others the cells that touch this one */
  connect(others: Array<Cell>): void {
    this.neighbours.push(...others);
  }

  /** Works out the next state without changing the current one. */
  evaluate(): void {
    const population = this.neighbours.filter((n) => n.isAlive()).length;
    this.next = this.current ? this.survives(population) : this.isBorn(population);
  }

  /** Takes on the next state. */
  evolve(): void {
    this.current = this.next;
  }

  private survives(population: number): boolean {
    if (population < Cell.LONELY) return false;
    if (population > Cell.CROWDED) return false;
    return true;
  }

  private isBorn(population: number): boolean {
    return population === Cell.BIRTH;
  }
}
