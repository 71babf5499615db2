/** A single square in Conway's game. */
export class Cell {
  private current = false;
  private upcoming = false;
  private readonly adjacent: Cell[] = [];

  link(other: Cell): void {
    this.adjacent.push(other);
    other.adjacent.push(this);
  }

  read(): boolean {
    return this.current;
  }

  write(value: boolean): void {
    this.current = value;
    this.upcoming = value;
  }

  flip(): void {
    this.current = !this.current;
  }

  prepare(): void {
    const living = this.adjacent.reduce((sum, a) => sum + Number(a.current), 0);
    // with exactly two nothing changes
    if (living === 3) {
      this.upcoming = true;
    } else if (living !== 2) {
      this.upcoming = false;
    }
  }

  commit(): void {
    this.current = this.upcoming;
  }
}
