export class Cell {
  private live: boolean = false;
  private liveNext: boolean = false;
  private neigh: Cell[] = new Array(8);
  private used: number = 0;

  insert(c: Cell): void {
    this.neigh[this.used] = c;
    this.used++;
  }

  getLive(): boolean { return this.live; }

  setLive(l: boolean): void { this.live = l; }

  private tally(): number {
    let t = 0;
    for (let i = 0; i < this.used; i++) {
      if (this.neigh[i].live) {
        t++;
      }
      return t;
    }
    return t;
  }

  phaseOne(): void {
    const t = this.tally();
    this.liveNext = (this.live && t == 2) || t == 3;
  }

  phaseTwo(): void { this.live = this.liveNext; }
}
