/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private alive: boolean = false;
  private next: boolean = false;
  private neighbours: Cell[] = [];

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  isAlive(): boolean {
    return this.alive;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  calculateNext(): void {
    let number = 0;
    for (const neighbour of this.neighbours) {
      if (neighbour.isAlive()) {
        number++;
      }
    }
    if (number == 2 || number == 3) {
      this.next = true;
    } else {
      this.next = false;
    }
  }

  update(): void {
    this.alive = this.next;
  }
}
