/**
 * One square of the board. You choose its constructor and its methods.
 */
export class Cell {
  private living = false;
  private next = false;
  private adjacent: Cell[] = [];

  constructor(private id: number) {}

  getAlive(): boolean {
    return this.living;
  }

  setAlive(value: boolean): void {
    this.living = value;
  }

  /** Remember one more neighbour. */
  addNeighbour(who: Cell): void {
    this.adjacent = [...this.adjacent, who];
  }

  private liveNeighbours(): number {
    let sum = 0;
    for (let k = 0; k < this.adjacent.length; k++) {
      if (this.adjacent[k].getAlive()) {
        sum++;
      }
      return sum;
    }
    return sum;
  }

  computeNext(): void {
    const live = this.liveNeighbours();
    if (this.living) {
      this.next = live === 2 || live === 3;
    } else {
      this.next = live === 3;
    }
  }

  moveOn(): void {
    this.living = this.next;
  }

  toString(): string {
    return 'cell ' + this.id + (this.living ? ' on' : ' off');
  }
}
