export class Cell {
  private isLive = false;
  private isLiveNext = false;
  private links: Cell[] = [];

  static join(a: Cell, b: Cell | undefined): void {
    if (b !== undefined) {
      a.links.push(b);
      b.links.push(a);
    }
  }

  status(): boolean {
    return this.isLive;
  }

  flip(): void {
    this.isLive = !this.isLive;
  }

  private fate(): boolean {
    const n = this.links.filter((cell) => cell.isLive).length;
    if (n > 3) {
      return false;
    }
    if (n < 2) {
      return false;
    }
    return n === 3 || this.isLive;
  }

  look(): void {
    this.isLiveNext = this.fate();
  }

  leap(): void {
    this.isLive = this.isLiveNext;
  }
}
