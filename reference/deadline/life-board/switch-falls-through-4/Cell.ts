export class Cell {
  private living = false;
  private willLive = false;
  private adjacent: Cell[] = [];

  setAdjacent(list: Cell[]): void { this.adjacent = list; }
  getLiving(): boolean { return this.living; }
  setLiving(b: boolean): void { this.living = b; }

  private countLiving(): number {
    let n = 0;
    this.adjacent.forEach(function (c) {
      if (c.getLiving()) n++;
    });
    return n;
  }

  applyRules(): void {
    switch (this.countLiving()) {
      case 2:
        this.willLive = this.living;
      case 3:
        this.willLive = true;
        break;
      default:
        this.willLive = false;
    }
  }

  tick(): void { this.living = this.willLive; }
}
