export class Cell {
  private live = false;
  private liveNextRound = false;
  private compass: Cell[] = [];

  isLive(): boolean {
    return this.live;
  }

  setLive(live: boolean): void {
    this.live = live;
  }

  register(...cells: Cell[]): void {
    this.compass.push(...cells);
  }

  survey(): void {
    const tally = this.compass.map((cell) => cell.isLive()).filter(Boolean).length;
    if (this.live) {
      this.liveNextRound = !(tally < 2 || tally > 3);
      return;
    }
    this.liveNextRound = tally === 3;
  }

  settle(): void {
    this.live = this.liveNextRound;
  }

  toString(): string {
    return this.live ? 'O' : '.';
  }
}
