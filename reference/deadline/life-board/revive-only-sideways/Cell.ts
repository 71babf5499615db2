export class Cell {
  private isLive = false;
  private isLiveNext = false;
  private readonly neighbourList: Cell[] = [];

  revive(): void {
    this.isLive = true;
  }

  kill(): void {
    this.isLive = false;
  }

  live(): boolean {
    return this.isLive;
  }

  meet(other: Cell): void {
    this.neighbourList.push(other);
  }

  private liveNeighbours(): number {
    return this.neighbourList.filter((n) => n.live()).length;
  }

  planAhead(): void {
    switch (this.liveNeighbours()) {
      case 2:
        this.isLiveNext = this.isLive;
        break;
      case 3:
        this.isLiveNext = true;
        break;
      default:
        this.isLiveNext = false;
    }
  }

  moveOn(): void {
    this.isLive = this.isLiveNext;
  }
}
