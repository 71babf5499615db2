export class Cell {
  private isAlive = false;
  private isAliveNext = false;
  private border: Cell[] = [];

  status(): boolean {
    return this.isAlive;
  }
  update(status: boolean): void {
    this.isAlive = status;
  }
  addBorder(cell: Cell): void {
    this.border.push(cell);
  }
  forecast(): void {
    const live = this.border.filter((b) => b.status()).length;
    this.isAliveNext = this.isAlive ? live === 2 || live === 3 : live === 3;
  }
  proceed(): void {
    this.isAlive = this.isAliveNext;
  }
}
