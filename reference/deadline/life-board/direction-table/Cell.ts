export class Cell {
  private alive: boolean;
  private nextAlive: boolean;
  private neighbours: Cell[];

  constructor(alive: boolean) {
    this.alive = alive;
    this.nextAlive = alive;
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

  prepare(): void {
    const count = this.neighbours.filter((n) => n.isAlive()).length;
    this.nextAlive = this.alive ? count === 2 || count === 3 : count === 3;
  }

  advance(): void {
    this.alive = this.nextAlive;
  }
}
