/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private current = false;
  private next = false;
  private neighbours: Cell[] = [];

  addNeighbour(n: Cell): void {
    this.neighbours.push(n);
  }

  read(): boolean {
    return this.current;
  }

  write(value: boolean): void {
    this.current = value;
  }

  workOutNext(): void {
    const living = this.neighbours.reduce((sum, n) => sum + (n.current ? 1 : 0), 0);
    this.next = this.current ? living === 2 || living === 3 : living === 3;
  }

  moveOn(): void {
    this.current = this.next;
  }
}
