export class Cell {
  private states = 0;
  private current = false;
  private next = false;
  private nearby: Cell[] = [];

  addNearby(...cells: Cell[]): void {
    this.nearby.push(...cells);
  }

  isAlive(): boolean {
    return this.current;
  }

  load(alive: boolean): void {
    this.current = alive;
    this.next = alive;
  }

  toggle(): void {
    this.next = !this.current;
  }

  prepare(): void {
    this.states = this.nearby.map((c) => (c.current ? 1 : 0)).reduce<number>((a, b) => a + b, 0);
    this.next = this.states === 3 || (this.states === 2 && this.current);
  }

  apply(): void {
    this.current = this.next;
  }
}
