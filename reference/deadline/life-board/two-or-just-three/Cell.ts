export class Cell {
  private alive: boolean;
  private nextAlive: boolean;
  public neighbours: Cell[];

  constructor() {
    this.alive = false;
    this.nextAlive = false;
    this.neighbours = [];
  }

  getAlive(): boolean {
    return this.alive;
  }

  setAlive(a: boolean): void {
    this.alive = a;
  }

  calculate(): void {
    let count = 0;
    for (let i = 0; i < this.neighbours.length; i++) {
      if (this.neighbours[i].getAlive()) {
        count++;
      }
    }
    if (this.alive) {
      if (count == 2 || 3) {
        this.nextAlive = true;
      } else {
        this.nextAlive = false;
      }
    } else {
      this.nextAlive = count == 3;
    }
  }

  update(): void {
    this.alive = this.nextAlive;
  }
}
