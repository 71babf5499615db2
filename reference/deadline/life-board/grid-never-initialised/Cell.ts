export class Cell {
  private isLive = false;
  private isLiveNext = false;
  private nearby: Cell[] = [];

  get live(): boolean {
    return this.isLive;
  }

  setTo(live: boolean): void {
    this.isLive = live;
  }

  know(cell?: Cell): void {
    if (cell) this.nearby.push(cell);
  }

  choose(): void {
    const { length } = this.nearby.filter(({ live }) => live);
    this.isLiveNext = length === 3 || (this.isLive && length === 2);
  }

  evolve(): void {
    this.isLive = this.isLiveNext;
  }
}
