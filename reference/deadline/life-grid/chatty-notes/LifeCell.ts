import type { Cell } from './Cell';

// my cell class!!
export class LifeCell implements Cell {
  private amAlive = false; // starts off dead
  private thePlan = false;
  private nextDoor: Cell[] = []; // up to 8 of these

  isAlive(): boolean {
    return this.amAlive;
  }

  toggle(): void {
    const before = this.amAlive;
    this.amAlive = !before;
  }

  die(): void {
    this.amAlive = false; // rip
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.unshift(neighbor);
  }

  plan(): void {
    // count up who is alive next door
    let howMany = 0;
    for (const i in this.nextDoor) {
      if (this.nextDoor[i].isAlive()) howMany++;
    }
    // console.log("count is " + howMany);

    // now the rules
    if (this.amAlive) {
      this.thePlan = howMany == 1 || howMany == 2;
    }
    else {
      this.thePlan = howMany == 3;
    }
  }

  act(): void {
    this.amAlive = this.thePlan;
  }
}
