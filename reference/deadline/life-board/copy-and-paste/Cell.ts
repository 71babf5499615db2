// Lab 6 - Cell class

export class Cell {
  private isAlive: boolean;
  private willBeAlive: boolean;
  private neighbourList: Cell[];

  constructor(startAlive: boolean) {
    this.isAlive = startAlive;
    this.willBeAlive = startAlive;
    this.neighbourList = [];
  }

  // tells you if its alive
  getAlive(): boolean {
    return this.isAlive;
  }

  // changes if its alive
  setAlive(a: boolean): void {
    this.isAlive = a;
  }

  // a cell cant be its own neighbour
  addNeighbour(n: Cell): void {
    if (n !== this) {
      this.neighbourList.push(n);
    }
  }

  // the rules
  decide(): void {
    let total = 0;
    for (const n of this.neighbourList) {
      if (n.getAlive()) {
        total = total + 1;
      }
    }
    if (this.isAlive && total === 2) {
      this.willBeAlive = true;
    } else if (this.isAlive && total === 3) {
      this.willBeAlive = true;
    } else if (!this.isAlive && total === 3) {
      this.willBeAlive = true;
    } else {
      this.willBeAlive = false;
    }
  }

  change(): void {
    this.isAlive = this.willBeAlive;
  }
}
