export class Cell {
  private state = false;
  private upcoming = false;
  private adj: Cell[] = [];

  setAdj(list: Cell[]): void {
    this.adj = list;
  }

  get(): boolean { return this.state; }
  set(s: boolean): void { this.state = s; }
  flip(): void { this.state = !this.state; }

  private liveAdj(): number {
    let k = 0;
    for (const a of this.adj) {
      if (a.state) k += 1;
    }
    return k;
  }

  prepare(): void {
    const k = this.liveAdj();
    if (this.state && (k === 2 || k === 3)) {
      this.upcoming = true;
    } else if (!this.state && k >= 3) {
      this.upcoming = true;
    } else {
      this.upcoming = false;
    }
  }

  commit(): void {
    this.state = this.upcoming;
  }
}
