export class Cell {
  private today = false;
  public tomorrow = false;
  private locals: Cell[] = [];

  welcome(local: Cell): void {
    if (local !== this) {
      this.locals.push(local);
    }
  }

  lives(): boolean {
    return this.today;
  }

  force(state: boolean): void {
    this.today = state;
  }

  planTomorrow(): void {
    const company = this.locals.filter(l => l.lives()).length;
    if (company === 2) {
      this.tomorrow = this.today;
      return;
    }
    this.tomorrow = company === 3;
  }

  wakeUp(): void {
    this.today = this.tomorrow;
  }
}
