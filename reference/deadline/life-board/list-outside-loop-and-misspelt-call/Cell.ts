// Game of Life - one cell
export class Cell {
  private pending = false;
  private neighbors: Array<Cell> = [];

  constructor(private isLive: boolean) {}

  findNextState() {
    const live = this.countAlive();
    this.pending = false;
    if (this.isLive == true && live > 1 && live < 4) {
      this.pending = true;
    }
    if (this.isLive == false && live == 3) {
      this.pending = true;
    }
  }

  applyNext() {
    this.isLive = this.pending;
  }

  private countAlive(): number {
    const live = this.neighbors.filter((nb) => nb.getValue()).length;
    return live;
  }

  setTo(value: boolean) {
    this.isLive = value;
  }

  flip() {
    this.isLive = !this.isLive;
  }

  link(other: Cell) {
    this.neighbors.push(other);
  }

  getValue(): boolean {
    return this.isLive;
  }
}
