export class Cell {
  private isLive = false;
  private isLiveNext = false;
  private ring: Cell[] = [];

  surround(ring: Cell[]): void {
    this.ring = ring;
  }

  live(): boolean {
    return this.isLive;
  }

  makeLive(flag: boolean): void {
    this.isLive = flag;
  }

  phaseOne(): void {
    let tally = 0;
    let i = 0;
    while (i < this.ring.length) {
      if (this.ring[i].live()) tally++;
      i++;
    }
    if (this.isLive && (tally >= 2 || tally <= 3)) {
      this.isLiveNext = true;
    } else if (!this.isLive && tally === 3) {
      this.isLiveNext = true;
    } else {
      this.isLiveNext = false;
    }
  }

  phaseTwo(): void {
    this.isLive = this.isLiveNext;
  }
}
