export class Cell {
  private id: number;
  private state: boolean = false;
  private newState: boolean = false;
  private neighbours: Cell[] = [];

  constructor(id: number) {
    this.id = id;
  }

  toString(): string {
    return `cell ${this.id}: ${this.state ? "alive" : "dead"}`;
  }

  addNeighbour(c: Cell): void {
    this.neighbours.push(c);
  }

  isAlive(): boolean {
    return this.state;
  }

  makeAlive(yes: boolean): void {
    this.state = yes;
  }

  getReady(): void {
    let score = 0;
    this.neighbours.forEach((c) => {
      score += c.isAlive() ? 1 : 0;
    });
    switch (score) {
      case 2:
        this.newState = this.state;
        break;
      case 3:
        this.newState = true;
        break;
      default:
        this.newState = false;
    }
  }

  go(): void {
    this.state = this.newState;
  }
}
