export class Cell {
  private alive: boolean;
  private neighbours: Cell[];

  constructor(alive = false) {
    this.alive = alive;
    this.neighbours = [];
  }

  register(n: Cell): void {
    this.neighbours.unshift(n);
  }

  isAlive(): boolean {
    return this.alive;
  }

  become(alive: boolean): void {
    this.alive = alive;
  }

  // true if this cell should be alive next turn
  shouldLive(): boolean {
    const living = [];
    for (const n of this.neighbours) {
      if (n.isAlive()) living.push(n);
    }
    return living.length === 3 || (this.alive && living.length === 2);
  }
}
