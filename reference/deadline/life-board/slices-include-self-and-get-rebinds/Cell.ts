export class Cell {
  private upcoming = false;
  private neighbours: Cell[] = [];

  constructor(private alive: boolean) {}

  isAlive = (): boolean => this.alive;

  become = (alive: boolean): void => {
    this.alive = alive;
  };

  meet = (cells: Cell[]): void => {
    this.neighbours = cells;
  };

  lookAhead = (): void => {
    const score = this.neighbours.filter((n) => n.isAlive()).length;
    this.upcoming = score === 3 || (this.alive && score === 2);
  };

  evolve = (): void => {
    this.alive = this.upcoming;
  };
}
