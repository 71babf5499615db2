/** One square of the board. */
export class Cell {
  protected current: boolean;
  protected next: boolean;
  protected neighbours: Cell[];

  constructor() {
    this.current = false;
    this.next = false;
    this.neighbours = [];
  }

  /** True when the cell is alive. */
  isAlive(): boolean {
    return this.current;
  }

  setAlive(alive: boolean): void {
    this.current = alive;
  }

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  /** Works out the next state but does not show it yet. */
  prepare(): void {
    let live = 0;
    for (const n of this.neighbours) {
      if (n.isAlive()) {
        live++;
      }
    }
    if (this.current) {
      this.next = live === 2 || live === 3;
    } else {
      this.next = live === 3;
    }
  }

  advance(): void {
    this.current = this.next;
  }
}
