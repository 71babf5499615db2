export class Cell {
  private isAlive: boolean;
  private nextAlive: boolean;
  private neighbourList: Array<Cell>;

  constructor() {
    this.isAlive = false;
    this.nextAlive = false;
    this.neighbourList = new Array<Cell>();
  }

  computeNext(): void {
    let liveCount = 0;
    for (const neighbour of this.neighbourList) {
      if (neighbour.isAlive) {
        liveCount = liveCount + 1;
    }
    if (liveCount < 2 || liveCount > 3) {
      this.nextAlive = false;
    } else {
      this.nextAlive = this.isAlive || liveCount === 3;
    }
  }

  advance(): void {
    this.isAlive = this.nextAlive;
  }

  attach(neighbour: Cell): void {
    this.neighbourList.push(neighbour);
  }

  getAlive(): boolean {
    return this.isAlive;
  }

  setAlive(value: boolean): void {
    this.isAlive = value;
  }
}
