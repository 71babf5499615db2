export class Cell {
  private state = false;
  private nextState = false;
  private neighbours: Cell[] = [];

  // being neighbours goes both ways
  static connect(a: Cell, b: Cell): void {
    a.neighbours.push(b);
    b.neighbours.push(a);
  }

  read(): boolean {
    return this.state;
  }

  write(value: boolean): void {
    this.state = value;
    this.nextState = value;
  }

  toggle(): void {
    this.state = !this.state;
  }

  prepare(): void {
    let n = 0;
    this.neighbours.forEach(function (other) {
      if (other.read()) n++;
    });
    if (this.state && (n < 2 || n > 3)) {
      this.nextState = false; // dies
    } else if (!this.state && n === 3) {
      this.nextState = true; // born
    }
    // otherwise nothing happens to it
  }

  commit(): void {
    this.state = this.nextState;
  }
}
