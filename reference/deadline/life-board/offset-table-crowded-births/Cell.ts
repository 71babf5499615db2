/**
 * One square of the board.
 */
export class Cell {
  private alive = false;
  private nextAlive = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(value: boolean): void {
    this.alive = value;
  }

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  computeNext(): void {
    let count = 0;
    for (const n of this.neighbours) {
      if (n.isAlive()) count++;
    }
    if (this.alive) {
      this.nextAlive = count === 2 || count === 3;
    } else {
      this.nextAlive = count >= 3;
    }
  }

  advance(): void {
    this.alive = this.nextAlive;
  }
}
