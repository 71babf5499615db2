export class Cell {
  private alive: boolean;
  private willLive = false;
  private neighbours: Cell[] = [];

  constructor(alive: boolean) {
    this.alive = alive;
  }

  isAlive() {
    return this.alive;
  }

  setAlive(value: boolean) {
    this.alive = value;
  }

  addNeighbour(cell: Cell) {
    this.neighbours.push(cell);
  }

  prepare() {
    const n = this.neighbours.filter((c) => c.isAlive()).length;
    this.willLive = n === 3 || (this.alive && n === 2);
  }

  advance() {
    this.alive = this.willLive;
  }
}
