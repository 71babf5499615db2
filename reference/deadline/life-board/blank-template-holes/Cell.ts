export class Cell {
  private next = false;
  private neighbours: Cell[] = [];

  constructor(private current: boolean) {}

  read = (): boolean => this.current;

  write = (value: boolean): void => {
    this.current = value;
  };

  connect = (other: Cell): void => {
    this.neighbours.push(other);
  };

  evaluate = (): void => {
    const live = this.neighbours.filter((n) => n.read()).length;
    this.next = live === 3 || (live === 2 && this.current);
  };

  advance = (): void => {
    this.current = this.next;
  };
}
