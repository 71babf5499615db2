export class Cell {
  private present = false;
  private future = false;
  private links: Cell[] = [];

  // joins both ways so the board only has to look backwards
  join(that: Cell): void {
    this.links.push(that);
    that.links.push(this);
  }

  value(): boolean { return this.present; }

  assign(v: boolean): void {
    this.present = v;
    this.future = v;
  }

  flip(): void {
    this.present = !this.present;
  }

  look(): void {
    let n = 0;
    for (const l of this.links) if (l.present) ++n;
    if (this.present && (n < 2 || n > 3)) this.future = false;
    if (!this.present && n === 3) this.future = true;
  }

  leap(): void { this.present = this.future; }
}
