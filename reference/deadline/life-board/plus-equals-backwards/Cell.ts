export class Cell {
  private isOn: boolean = false;
  private willBeOn: boolean = false;
  private touching: Array<Cell> = new Array<Cell>();

  addTouching(t: Cell): void {
    this.touching.push(t);
  }
  getOn(): boolean {
    return this.isOn;
  }
  setOn(b: boolean): void {
    this.isOn = b;
  }
  planAhead(): void {
    let tally = 0;
    let k = 0;
    while (k < this.touching.length) {
      if (this.touching[k].getOn()) {
        tally =+ 1;
      }
      k++;
    }
    if (tally === 3) {
      this.willBeOn = true;
    } else if (tally === 2 && this.isOn) {
      this.willBeOn = true;
    } else {
      this.willBeOn = false;
    }
  }
  moveOn(): void {
    this.isOn = this.willBeOn;
  }
}
