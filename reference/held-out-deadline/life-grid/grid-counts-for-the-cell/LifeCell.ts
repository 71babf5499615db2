import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isOn: boolean = false; // is it alive right now
  private willBeOn: boolean = false; // is it alive next round
  private buddies: Cell[] = []; // the cells touching it

  // getter
  isAlive(): boolean {
    return this.isOn;
  }

  // flips it
  toggle(): void {
    this.isOn = !this.isOn;
  }

  // kills it
  die(): void {
    this.isOn == false;
  }

  addNeighbor(neighbor: Cell): void {
    this.buddies.push(neighbor);
  }

  // for my debugging and for the grid
  getBuddies(): Cell[] {
    return this.buddies;
  }

  // the actual rules
  decide(howMany: number): void {
    if (howMany == 3 || (this.isOn && howMany == 2)) {
      this.willBeOn = true;
    } else {
      this.willBeOn = false;
    }
  }

  plan(): void {
    this.decide(this.buddies.filter(b => b.isAlive()).length);
  }

  act(): void {
    this.isOn = this.willBeOn;
  }
}
