export class Cell {
  private here = false;
  private hereNext = false;
  private circle: Cell[] = [];

  here_(): boolean { return this.here; }
  place(v: boolean): void { this.here = v; }
  join(c: Cell): void { this.circle.push(c); }

  vote(): void {
    const votes = this.circle.reduce((t, c) => (c.here ? t + 1 : t), 0);
    if (votes !== 2) this.hereNext = votes === 3;
    else this.hereNext = this.here;
  }

  settle(): void { this.here = this.hereNext; }

  toString(): string {
    return this.here ? '#' : '.';
  }
}
