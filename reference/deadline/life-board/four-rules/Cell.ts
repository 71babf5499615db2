export class Cell {
  private today: boolean = false;
  private tomorrow: boolean = false;
  private others: Cell[] = [];

  alive(): boolean {
    return this.today;
  }

  makeAlive(yes: boolean): void {
    this.today = yes;
  }

  addOther(o: Cell): void {
    this.others.push(o);
  }

  predict(): void {
    let n = 0;
    for (let o of this.others) {
      if (o.alive()) { n++; }
    }

    if (this.today && n < 2) {
      // 1. underpopulation
      this.tomorrow = false;
    } else if (this.today && n <= 3) {
      // 2. lives on
      this.tomorrow = true;
    } else if (this.today && n > 3) {
      // 3. overpopulation
      this.tomorrow = false;
    } else if (n === 3) {
      // 4. reproduction
      this.tomorrow = true;
    }
  }

  newDay(): void {
    this.today = this.tomorrow;
  }
}
