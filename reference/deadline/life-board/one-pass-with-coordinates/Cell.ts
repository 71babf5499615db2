// Cell class for game of life
export class Cell {
  private on: boolean;
  private onNext: boolean;
  private around: Cell[];
  private row: number;
  private col: number;

  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
    this.on = false;
    this.onNext = false;
    this.around = [];
  }

  // adds the other cell if it is touching this one
  maybeAdd(other: Cell) {
    let a = Math.abs(other.row - this.row);
    let b = Math.abs(other.col - this.col);
    if (Math.max(a, b) == 1) {
      this.around.push(other);
    }
  }

  isOn() {
    return this.on;
  }

  setOn(x: boolean) {
    this.on = x;
  }

  decide() {
    let live = 0;
    this.around.forEach(function (x) {
      if (x.isOn()) live++;
    });
    if (live == 3) this.onNext = true;
    else if (live == 2) this.onNext = this.on;
    else this.onNext = false;
  }

  apply() {
    this.on = this.onNext;
  }
}
