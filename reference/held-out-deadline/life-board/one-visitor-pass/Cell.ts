const SURVIVES_WITH = [2, 3];
const BORN_WITH = [3];

export class Cell {
  private current = false;
  private next = false;
  private readonly neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.current;
  }

  assign(alive: boolean): void {
    this.current = alive;
  }

  meet(other: Cell): void {
    this.neighbours.push(other);
  }

  /** Phase 1: work out the next state. */
  prepare(): void {
    const live = this.neighbours.filter((n) => n.isAlive()).length;
    this.next = (this.current ? SURVIVES_WITH : BORN_WITH).includes(live);
  }

  /** Phase 2: switch to it. */
  advance(): void {
    this.current = this.next;
  }
}
