export class Cell {
  private living = false;
  private upcoming = false;
  private readonly others: Cell[] = [];

  isLiving = (): boolean => this.living;

  become(living: boolean): void {
    this.living = living;
  }

  know(...cells: Cell[]): void {
    this.others.push(...cells);
  }

  look(): void {
    const n = this.others.filter((o) => o.isLiving()).length;
    this.upcoming = n === 3 || (n === 2 && this.living);
  }

  leap(): void {
    this.living = this.upcoming;
  }
}
