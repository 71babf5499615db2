export class Cell {
  private isLive = false;
  private isLiveNext = false;
  private surrounding: Cell[] = [];

  public setSurrounding(list: Cell[]): void {
    this.surrounding = list;
  }

  public value(): boolean {
    return this.isLive;
  }

  public assign(live: boolean): void {
    this.isLive = live;
  }

  public stage(): void {
    const score = this.surrounding.filter((cell) => cell.value()).length;
    this.isLiveNext = this.isLive ? score >= 2 && score <= 3 : score === 3;
  }

  public publish(): void {
    this.isLive = this.isLiveNext;
  }
}
