export class Cell {
  private isOn = false;
  private willBeOn = false;
    private nearby: Cell[] = [];

  getOn() {
  return this.isOn;
  }
  setOn(on: boolean) {
      this.isOn = on;
  }
  addNearby(c: Cell) {
    this.nearby.push(c)
  }

  figureOut() {
    let counter = 0
    for (const c of this.nearby) {
    if (c.getOn() === true) counter++
    }
    if (this.isOn) {
        if (counter < 1) { this.willBeOn = false }
        else if (counter > 3) { this.willBeOn = false }
      else { this.willBeOn = true }
    }
    else {
      this.willBeOn = counter === 3
    }
  }
  switchOver() {
    this.isOn = this.willBeOn
  }
}
