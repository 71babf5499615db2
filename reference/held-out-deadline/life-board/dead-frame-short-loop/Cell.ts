export class Cell {
  private today = false;
  private tomorrow = false;
  private street: Cell[] = [];

  livesToday(): boolean {
    return this.today;
  }

  setToday(lives: boolean): void {
    this.today = lives;
  }

  introduce(...cells: Cell[]): void {
    this.street.push(...cells);
  }

  forecast(): void {
    const busy = this.street.map((c) => (c.today ? 1 : 0)).reduce((a: number, b) => a + b, 0);
    this.tomorrow = busy === 3 || (busy === 2 && this.today);
  }

  wakeUp(): void {
    this.today = this.tomorrow;
  }
}
