export class Cell {
  private current: boolean = false;
  private next: boolean = false;
  neighbours: Cell[] = []; // board needs to get at this

  isAlive(): boolean {
    return this.current;
  }

  set(value: boolean): void {
    this.current = value;
  }

  workOutNext(): void {
    let count = 0;
    this.neighbours.forEach(function (n) {
      if (n.isAlive()) count += 1;
    });

    if (this.current && count < 2) {
      this.next = false; // lonely
    } else if (this.current && count > 3) {
      this.next = false; // crowded
    } else if (!this.current && count >= 3) {
      this.next = true; // baby
    } else {
      this.next = this.current;
    }
  }

  goToNext(): void {
    this.current = this.next;
  }
}
