export class Cell {
  private alive = false;
  private next = false;
  private slots: Cell[] = new Array<Cell>(8).fill(this); // only the first `used` mean anything
  private used = 0;

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(value: boolean): void {
    this.alive = value;
  }

  addNeighbor(other: Cell): void {
    this.slots[this.used++] = other;
  }

  prepare(): void {
    let live = 0;
    for (let i = 0; i < this.used; i++) {
      if (this.slots[i].isAlive()) live++;
    }
    this.next = live === 3 || (this.alive && live === 2);
  }

  advance(): void {
    this.alive = this.next;
  }
}
