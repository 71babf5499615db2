export class Cell {
  private on = false;
  private upcoming = false;
  private readonly adj: Cell[] = [];

  link(c: Cell): void {
    this.adj.push(c);
  }

  isOn(): boolean {
    return this.on;
  }

  put(v: boolean): void {
    this.on = v;
  }

  prepare(): void {
    let k = 0;
    for (let i = 0, len = this.adj.length; i < len; ++i) {
      if (this.adj[i].on) ++k;
      // no rule needs more than 3, saves time
      if (k === 3) break;
    }
    this.upcoming = this.on ? k === 2 || k === 3 : k === 3;
  }

  // returns true if the cell changed
  commit(): boolean {
    const changed = this.on !== this.upcoming;
    this.on = this.upcoming;
    return changed;
  }
}
