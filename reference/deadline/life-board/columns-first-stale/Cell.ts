export class Cell {
  private now: boolean = false;
  private soon: boolean = false;
  private friends: Array<Cell> = [];

  befriend(f: Cell): void { this.friends.push(f); }
  value(): boolean { return this.now; }
  assign(v: boolean): void {
    this.now = v;
  }

  look(): void {
    const count = this.friends.filter((f) => f.now).length;
    if (this.now) {
      if (count < 2 || count > 3) {
        this.soon = false;
      }
      // otherwise it stays alive
    } else {
      this.soon = count === 3;
    }
  }

  leap(): void { this.now = this.soon; }
}
