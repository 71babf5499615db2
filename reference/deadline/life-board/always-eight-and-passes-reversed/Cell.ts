// Cell.ts
export class Cell {
  private willLive = false;
  private around: Array<Cell> = [];

  constructor(private on: boolean) {}

  public assign(value: boolean): void {
    this.on = value;
  }

  public addNeighbour(other: Cell): void {
    this.around.push(other);
  }

  public isAlive(): boolean {
    return this.on;
  }

  public planNext(): void {
    let live = 0;
    let k = 0;
    while (k < 8) {
      if (this.around[k].on) {
        live++;
      }
      k++;
    }
    switch (live) {
      case 2:
        this.willLive = this.on;
        break;
      case 3:
        this.willLive = true;
        break;
      default:
        this.willLive = false;
    }
  }

  public advance(): void {
    this.on = this.willLive;
  }

  public toString(): string {
    return this.on ? "#" : ".";
  }
}
