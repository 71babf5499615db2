// index = number of live neighbours
const IF_ALIVE = [false, false, true, true, false, false, false, false, false];
const IF_DEAD = [false, false, true, false, false, false, false, false, false];

export class Cell {
  private current = false;
  private next = false;
  private neighbours: Cell[] = [];

  setNeighbour(slot: number, cell: Cell): void {
    this.neighbours[slot] = cell;
  }

  isAlive(): boolean {
    return this.current;
  }

  setAlive(value: boolean): void {
    this.current = value;
  }

  lookAhead(): void {
    let total = 0;
    for (let slot = 0; slot < 8; slot++) {
      if (this.neighbours[slot].isAlive()) total++;
    }
    const table = this.current ? IF_ALIVE : IF_DEAD;
    this.next = table[total];
  }

  moveOn(): void {
    this.current = this.next;
  }
}
