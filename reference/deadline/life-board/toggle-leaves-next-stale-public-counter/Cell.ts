export class Cell {
  private present = false;
  private future = false;
  private nearby: Cell[] = [];

  getPresent(): boolean {
    return this.present;
  }

  reset(value: boolean): void {
    this.present = value;
    this.future = value;
  }

  flip(): void {
    this.present = !this.present;
  }

  addNearby(cell: Cell): void {
    this.nearby.push(cell);
  }

  seeFuture(): void {
    let sum = 0;
    for (const cell of this.nearby) {
      if (cell.getPresent()) sum++;
    }
    if (sum < 2 || sum > 3) {
      this.future = false;
    }
    if (sum === 3) {
      this.future = true;
    }
    // with 2 nothing changes
  }

  timeTravel(): void {
    this.present = this.future;
  }
}
