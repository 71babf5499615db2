export class Cell {
  private state: boolean = false;
  private planned: boolean = false;
  private ring: Cell[] = [];

  getState(): boolean { return this.state; }

  setState(state: boolean): void {
    this.state = state;
    this.planned = state;
  }

  addToRing(cell: Cell): void { this.ring.push(cell); }

  planMove(): void {
    let ct = 0;
    for (const cell of this.ring) { ct += cell.getState() ? 1 : 0; }
    this.planned = this.state ? (ct > 1 && ct < 4) : (ct === 3);
  }

  makeMove(): void { this.state = this.planned; }

  toString(): string { return this.state ? "#" : "."; }
}
