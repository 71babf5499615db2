export class Cell {
  private on: boolean;
  private onNext: boolean;
  private ring: Cell[];

  constructor(on = false) {
    this.on = on;
    this.onNext = on;
    this.ring = [];
  }

  isOn() { return this.on; }

  setOn(on: boolean) { this.on = on; }

  addToRing(c: Cell) { this.ring.push(c); }

  runRules() {
    let lit = 0;
    for (let k = this.ring.length - 1; k >= 0; k--) {
      if (this.ring[k].isOn()) lit++;
    }

    if (this.on) {
      this.onNext = lit == 2 || lit == 3;
    } else if (lit == 3) {
      // a new one is born
      this.on = true;
      this.onNext = true;
    } else {
      this.onNext = false;
    }
  }

  settle() { this.on = this.onNext; }
}
