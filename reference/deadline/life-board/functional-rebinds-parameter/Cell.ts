export class Cell {
  private upcoming = false;
  readonly neighbours: Cell[] = [];

  constructor(private alive = false) {}

  isAlive = () => this.alive;

  set = (value: boolean) => {
    this.alive = value;
  };

  meet = (others: Cell[]) => {
    this.neighbours.push(...others);
  };

  decide = () => {
    const n = this.neighbours.filter((c) => c.isAlive()).length;
    this.upcoming = n === 3 || (this.alive && n === 2);
  };

  commit = () => {
    this.alive = this.upcoming;
  };
}
