export class Cell {
  private alive: boolean;
  private future = false;
  private neighbors: Cell[] = [];
  private id: string;

  constructor(id: string, alive: boolean) {
    this.id = id;
    this.alive = alive;
  }

  isAlive() {
    return this.alive;
  }

  toggle() {
    this.alive = !this.alive;
  }

  connect(other: Cell) {
    this.neighbors.push(other);
  }

  predict() {
    const living = this.neighbors.filter((n) => n.isAlive());
    if (living.length === 3) {
      this.future = true;
    } else if (living.length === 2) {
      this.future = this.alive;
    } else {
      this.future = false;
    }
  }

  evolve() {
    this.alive = this.future;
  }
}
