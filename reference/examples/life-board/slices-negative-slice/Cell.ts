export class Cell {
  private upcoming = false;
  private readonly friends: Cell[] = [];

  constructor(private current: boolean) {}

  value(): boolean {
    return this.current;
  }

  assign(value: boolean): void {
    this.current = value;
  }

  befriend(...cells: Cell[]): void {
    this.friends.push(...cells);
  }

  decide(): void {
    const live = this.friends.filter((f) => f.value()).length;
    this.upcoming = (this.current ? [2, 3] : [3]).includes(live);
  }

  apply(): void {
    this.current = this.upcoming;
  }
}
