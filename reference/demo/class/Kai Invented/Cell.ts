export class Cell {
  // index = how many neighbours are alive
  static readonly IF_ALIVE = [false, false, true, true, false, false, false, false, false];
  static readonly IF_DEAD = [false, false, false, true, false, false, false, false, false];

  private current: boolean;
  private upcoming: boolean;
  private neighbours: readonly Cell[] = [];

  constructor(start: boolean) {
    this.current = start;
    this.upcoming = start;
  }

  attach(neighbours: readonly Cell[]): void {
    this.neighbours = neighbours;
  }

  get(): boolean {
    return this.current;
  }

  put(state: boolean): void {
    this.current = state;
  }

  stage(): void {
    const table = this.current ? Cell.IF_ALIVE : Cell.IF_DEAD;
    this.upcoming = table[this.neighbours.filter((n) => n.get()).length];
  }

  swap(): void {
    this.current = this.upcoming;
  }
}
