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

  addNeighbour(other: Cell): void {
    this.neighbours.push(other);
  }

  calculateNext(): void {
    let count = 0;
    for (let i = 0; i < this.neighbours.length; i++) {
      if (this.neighbours[i].isAlive()) {
        count = count + 1;
      }
    }

    if (this.alive) {
      if (count < 2) {
        this.nextAlive = false; // lonely
      } else if (count > 4) {
        this.nextAlive = false; // too crowded
      } else {
        this.nextAlive = true;
      }
    } else {
      this.nextAlive = count === 3;
    }
  }

  update(): void {
    this.alive = this.nextAlive;
  }
}
