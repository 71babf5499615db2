export class Cell {
  private state: boolean = false;
  private futureState: boolean = false;
  private neighbourCells: Cell[] = [];

  public registerNeighbour(neighbour: Cell): void {
    this.neighbourCells = this.neighbourCells.concat([neighbour]);
  }

  public readState(): boolean {
    return this.state;
  }

  public writeState(state: boolean): void {
    this.state = state;
  }

  public workOutFuture(): void {
    switch (this.countLiving()) {
      case 2:
        this.futureState = this.state;
        break;
      case 3:
        this.futureState = true;
      default:
        this.futureState = false;
    }
  }

  public enterFuture(): void {
    this.state = this.futureState;
  }

  private countLiving(from: number = 0): number {
    if (from === this.neighbourCells.length) {
      return 0;
    }
    return (this.neighbourCells[from].readState() ? 1 : 0) + this.countLiving(from + 1);
  }
}
