// Assignment 4 - Cell
export class Cell {
  private now: boolean;
  private later: boolean;
  private compass: (Cell | null)[];

  constructor() {
    this.now = false;
    this.later = false;
    this.compass = [null, null, null, null, null, null, null, null];
  }

  link(slot: number, other: Cell) {
    this.compass[slot] = other;
  }

  read() { return this.now; }
  write(v: boolean) { this.now = v; }

  think() {
    let total = 0;
    for (let s = 0; s < 8; s++) {
      if (this.compass[s]?.read()) total++;
    }
    // console.log("total is", total);
    switch (total) {
      case 2:
        this.later = this.now;
        break;
      case 3:
        this.later = true;
        break;
      default:
        this.later = false;
    }
  }

  move() { this.now = this.later; }
}
