export class Cell {
  private current = false;
  private planned = false;
  private links: Cell[] = [];

  public link(cell: Cell): void {
    this.links.push(cell);
  }

  public get active(): boolean {
    return this.current;
  }

  public set active(value: boolean) {
    this.current = value;
  }

  public plan(): void {
    const activeLinks = this.links.filter((l) => l.active).length;
    this.planned = (this.current ? [2, 3] : [3]).includes(activeLinks);
  }

  public finish(): void {
    this.current = this.planned;
  }
}
