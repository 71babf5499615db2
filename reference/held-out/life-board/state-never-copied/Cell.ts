export class Cell {
  private on: boolean;
  private willBeOn: boolean;
  private adjacent: Array<Cell> = new Array<Cell>();

  constructor(on: boolean) {
    this.on = on;
    this.willBeOn = on;
  }

  read(): boolean {
    return this.on;
  }

  write(on: boolean): void {
    this.on = on;
  }

  attach(other: Cell): void {
    this.adjacent.push(other);
  }

  private liveAdjacent(): number {
    let n = 0;
    for (const other of this.adjacent) {
      if (other.read()) {
        n += 1;
      }
    }
    return n;
  }

  decide(): void {
    switch (this.liveAdjacent()) {
      case 2:
        this.willBeOn = this.on;
        break;
      case 3:
        this.willBeOn = true;
        break;
      default:
        this.willBeOn = false;
    }
  }

  advance(): void {
    this.on = this.willBeOn;
  }
}
