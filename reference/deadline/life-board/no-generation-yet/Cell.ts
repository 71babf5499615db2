/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private alive: boolean = false;
  public nextAlive: boolean = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  addNeighbor(n: Cell): void {
    this.neighbors.push(n);
  }

  computeNext(): void {
    let count = 0;
    this.neighbors.forEach(function (n) {
      if (n.isAlive()) count++;
    });
    if (this.alive) {
      this.nextAlive = count > 1 && count <= 4;
    } else {
      this.nextAlive = count === 3;
    }
  }

  update(): void {
    this.alive = this.nextAlive;
  }
}
