export class Cell {
  private isLiving = false;
  private willLive = false;
  private touching: Cell[] = [];

  getLiving(): boolean { return this.isLiving; }
  setLiving(x: boolean): void { this.isLiving = x; }
  setWillLive(x: boolean): void { this.willLive = x; }
  getTouching(): Cell[] { return this.touching; }
  addTouching(x: Cell): void { this.touching.push(x); }
  refresh(): void { this.isLiving = this.willLive; }
}
