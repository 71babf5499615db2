// A cell is like a little organism that can be alive or dead
export class Cell {
  private living: boolean = false; // is it alive right now
  private livingSoon: boolean = false; // is it alive next turn
  private nextDoor: Cell[] = []; // the cells next to it

  // tells you if its alive
  checkLiving(): boolean {
    return this.living;
  }

  // brings it to life
  revive(): void {
    this.living = true;
  }

  // RIP
  kill(): void {
    this.living = false;
  }

  introduce(someone: Cell): void {
    this.nextDoor.push(someone);
  }

  // this is where the rules happen
  predict(): void {
    let company = 0;
    for (let someone of this.nextDoor) {
      if (someone.checkLiving() === true) {
        company += 1;
      }
    }
    if (company === 2 || company === 3) {
      this.livingSoon = true; // happy
    } else {
      this.livingSoon = false; // lonely or crowded
    }
  }

  age(): void {
    this.living = this.livingSoon;
  }
}
