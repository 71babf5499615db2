export class Cell {
  private value = false;
  private buffer = false;
  private links: Cell[] = [];

  peek(): boolean {
    return this.value;
  }

  poke(v: boolean): void {
    this.value = v;
  }

  connect(to: Cell): void {
    this.links.push(to);
    to.links.push(this);
  }

  compute(): void {
    let sum = 0;
    for (const l of this.links) if (l.value) sum++;
    this.buffer = sum === 3 || (sum === 2 && this.value);
  }

  /** returns true if the cell changed */
  commit(): boolean {
    const changed = this.value !== this.buffer;
    this.value = this.buffer;
    return changed;
  }
}
