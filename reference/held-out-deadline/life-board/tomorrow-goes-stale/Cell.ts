export class Cell {
  private today = false;
  private tomorrow = false;
  private street: Cell[] = [];

  isHome(): boolean {
    return this.today;
  }

  reset(alive: boolean): void {
    this.today = alive;
    this.tomorrow = alive;
  }

  invert(): void {
    this.today = !this.today;
  }

  meet(cell: Cell): void {
    this.street.push(cell);
  }

  forecast(): void {
    const home = this.street.filter((cell) => cell.isHome()).length;
    if (this.today && (home < 2 || home > 3)) {
      this.tomorrow = false;
    } else if (!this.today && home === 3) {
      this.tomorrow = true;
    }
    // otherwise nothing changes
  }

  sleep(): void {
    this.today = this.tomorrow;
  }
}
