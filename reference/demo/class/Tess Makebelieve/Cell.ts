export class Cell {
  private isLive = false;
  private isLiveNext = false;
  private links: Cell[] = [];

  constructor(earlier: Cell[]) {
    for (const other of earlier) {
      this.links.push(other);
      other.links.push(this);
    }
  }

  live(): boolean {
    return this.isLive;
  }

  invert(): void {
    this.isLive = !this.isLive;
  }

  predict(): boolean {
    const liveLinks = this.links.filter((l) => l.isLive).length;
    this.isLiveNext = liveLinks === 3 || (liveLinks === 2 && this.isLive);
    return this.isLiveNext !== this.isLive;
  }

  evolve(): void {
    this.isLive = this.isLiveNext;
  }
}
