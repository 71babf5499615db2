export class Cell {
  private isOn = false;
  private willBeOn = false;
  private nearby: Cell[] = [];
  private liveCount = 0;
  private label: string;

  constructor(label: string) {
    this.label = label;
  }

  getOn(): boolean {
    return this.isOn;
  }

  setOn(on: boolean): void {
    this.isOn = on;
  }

  addNearby(cell: Cell): void {
    this.nearby.push(cell);
  }

  figureOut(): void {
    for (const cell of this.nearby) {
      if (cell.getOn()) this.liveCount++;
    }
    // console.log(this.label, this.liveCount);
    if (this.isOn) {
      this.willBeOn = this.liveCount === 2 || this.liveCount === 3;
    } else {
      this.willBeOn = this.liveCount === 3;
    }
  }

  moveOn(): void {
    // console.log('HERE', this.label);
    this.isOn = this.willBeOn;
  }
}
