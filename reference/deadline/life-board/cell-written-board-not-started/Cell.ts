/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private alive: boolean;
  private nextAlive: boolean;
  private neighbours: Cell[];

  constructor(alive: boolean) {
    this.alive = alive;
    this.nextAlive = false;
    this.neighbours = [];
  }

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  calculateNext(): void {
    let count = 0;
    for (const cell of this.neighbours) {
      if (cell.isAlive()) {
        count++;
      }
    }
    if (this.alive) {
      this.nextAlive = count >= 2;
    } else {
      this.nextAlive = count === 3;
    }
  }

  update(): void {
    this.alive = this.nextAlive;
  }
}
