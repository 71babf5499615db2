export class Cell {
  private state = false;
  private upcoming = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean { return this.state; }
  setAlive(alive: boolean): void { this.state = alive; }
  addNeighbour(cell: Cell): void { this.neighbours.push(cell); }

  toggle(): void {
    if (this.state === false) {
      this.state = true;
    }
    if (this.state === true) {
      this.state = false;
    }
  }

  planNext(): void {
    let count = 0;
    for (const n of this.neighbours) {
      if (n.isAlive()) count++;
    }
    this.upcoming = count === 3 || (this.state && count === 2);
  }

  moveOn(): void { this.state = this.upcoming; }
}
