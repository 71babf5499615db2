export class Cell {
  constructor(
    private current = false,
    private upcoming = false,
    private readonly adjacent: Cell[] = [],
  ) {}

  get alive(): boolean {
    return this.current;
  }

  set alive(value: boolean) {
    this.current = value;
  }

  meet(...others: Cell[]): void {
    this.adjacent.push(...others);
  }

  flip(): void {
    this.current = !this.current;
  }

  stage(): void {
    const live = this.adjacent.reduce((sum, { alive }) => sum + +alive, 0);
    this.upcoming = (this.current ? [2, 3] : [3]).includes(live);
  }

  flush(): void {
    this.current = this.upcoming;
  }
}
