export class Cell {
  private live = false;
  private liveNext = false;
  private ring: Cell[] = [];

  setRing(ring: Cell[]): void {
    this.ring = ring;
  }

  isLive(): boolean {
    return this.live;
  }

  setLive(live: boolean): void {
    this.live = live;
  }

  predict(): void {
    let sum = 0;
    for (const r of this.ring) {
      if (r.isLive()) sum += 1;
    }
    const survives = this.live && (sum === 2 || sum === 3);
    const born = !this.live && sum === 3;
    this.liveNext = survives || born;
  }

  grow(): void {
    this.live = this.liveNext;
  }
}
