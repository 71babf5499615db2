export class Cell {
  private neighbors: Cell[] = [];
  private next: boolean = false;

  constructor(private alive: boolean) {}

  meet = (other: Cell): void => {
    this.neighbors.push(other);
  };

  check = (): boolean => this.alive;

  force = (alive: boolean): void => {
    this.alive = alive;
  };

  plan = (): void => {
    const score = this.neighbors.filter((n) => n.check()).length;
    this.next = score === 3 || (this.alive && score === 2);
  };

  go = (): void => {
    this.alive = this.next;
  };
}
