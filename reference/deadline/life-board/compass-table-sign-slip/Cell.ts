/** One square of the board. */
export class Cell {
  private current: boolean = false;
  private next: boolean = false;
  private readonly neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.current;
  }

  setAlive(alive: boolean): void {
    this.current = alive;
  }

  addNeighbour(other: Cell): void {
    this.neighbours.push(other);
  }

  /** Decides the next state without changing the current one. */
  computeNext(): void {
    const living = this.neighbours.filter((n) => n.isAlive()).length;
    this.next = this.current ? living === 2 || living === 3 : living === 3;
  }

  /** Switches to the state chosen by computeNext. */
  advance(): void {
    this.current = this.next;
  }
}
