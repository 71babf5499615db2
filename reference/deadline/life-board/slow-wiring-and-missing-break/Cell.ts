export class Cell {
  private state = false;
  private nextState = false;
  private adjacent: Cell[] = [];
  private row: number;
  private col: number;

  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
  }

  get alive(): boolean {
    return this.state;
  }

  set alive(value: boolean) {
    this.state = value;
  }

  findNeighbours(all: Cell[]): void {
    for (const other of all) {
      const near = Math.abs(other.row - this.row) <= 1 && Math.abs(other.col - this.col) <= 1;
      if (near && other !== this) this.adjacent.push(other);
    }
  }

  think(): void {
    let total = 0;
    for (const a of this.adjacent) if (a.alive) total += 1;
    switch (total) {
      case 3:
        this.nextState = true;
        break;
      case 2:
        this.nextState = this.state;
      default:
        this.nextState = false;
    }
  }

  change(): void {
    this.state = this.nextState;
  }
}
