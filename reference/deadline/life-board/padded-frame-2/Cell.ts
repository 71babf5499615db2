export class Cell {
  private now: boolean = false;
  private later: boolean = false;
  private eight: Cell[] = [];

  connect(eight: Cell[]): void {
    this.eight = eight;
  }

  living(): boolean {
    return this.now;
  }

  put(value: boolean): void {
    this.now = value;
  }

  flip(): void {
    this.now = !this.now;
  }

  decide(): void {
    let sum = 0;
    for (let k = 0; k < 8; k++) {
      sum += this.eight[k].living() ? 1 : 0;
    }
    this.later = sum === 3 || (sum === 2 && this.now);
  }

  commit(): void {
    this.now = this.later;
  }
}
