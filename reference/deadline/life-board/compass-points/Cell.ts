export class Cell {
  private isOn: boolean;
  private willBeOn: boolean;
  private neighbours: Cell[];

  constructor(isOn: boolean = false) {
    this.isOn = isOn;
    this.willBeOn = false;
    this.neighbours = [];
  }

  getOn(): boolean {
    return this.isOn;
  }

  setOn(on: boolean) {
    this.isOn = on;
  }

  meet(other: Cell) {
    this.neighbours.push(other);
  }

  lookAround() {
    let on = 0;
    for (const other of this.neighbours) {
      if (other.getOn()) on++;
    }
    switch (on) {
      case 2:
        this.willBeOn = this.isOn;
        break;
      case 3:
        this.willBeOn = true;
        break;
      default:
        this.willBeOn = false;
    }
  }

  evolve() {
    this.isOn = this.willBeOn;
  }
}
