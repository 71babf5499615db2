export class Cell {
  private active = false;
  private pending = false;
  public links: Cell[] = [];

  isActive() { return this.active; }
  setActive(active: boolean) { this.active = active; }
  stage() {
    const n = this.links.map(l => +l.isActive()).reduce((a, b) => a + b, 0);
    this.pending = n === 3 || (n === 2 && this.active);
  }
  flush() { this.active = this.pending; }
}
