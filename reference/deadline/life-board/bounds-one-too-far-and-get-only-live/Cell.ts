// Cell class
// stores if it is alive and who is next to it
export class Cell {
  private alive: boolean = false; // alive now
  private future: boolean = false; // alive next turn
  private nextTo: Cell[] = []; // the neighbours

  // getter
  isAlive(): boolean {
    return this.alive;
  }

  // setter
  setAlive(b: boolean): void {
    this.alive = b;
  }

  // adds one neighbour
  addCell(c: Cell): void {
    this.nextTo.push(c);
  }

  // step 1 - the rules
  predict(): void {
    let sum = 0; // start at zero
    for (let c of this.nextTo) {
      if (c.isAlive()) {
        sum++; // add one
      }
    }
    if (this.alive && (sum == 2 || sum == 3)) {
      this.future = true; // survives
    } else if (!this.alive && sum == 3) {
      this.future = true; // born
    } else {
      this.future = false; // dead
    }
  }

  // step 2 - change
  finish(): void {
    this.alive = this.future;
  }
}
