import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private living: boolean = false; // is it alive right now
  private willLive: boolean = false; // is it going to be alive
  private friends: Cell[] = []; // the cells next to it

  // tells you if its alive
  isAlive(): boolean {
    return this.living;
  }

  // switches it
  toggle(): void {
    if (this.living) {
      this.living = false;
    } else {
      this.living = true;
    }
  }

  // rip
  die(): void {
    this.living == false;
  }

  // adds a friend
  addNeighbor(neighbor: Cell): void {
    this.friends.push(neighbor);
  }

  // the 4 rules
  plan(): void {
    let aliveFriends = 0;
    for (let friend of this.friends) {
      if (friend.isAlive()) aliveFriends += 1;
    }
    this.willLive = false; // lonely or crowded
    if (this.living && aliveFriends == 2) this.willLive = true;
    if (aliveFriends == 3) this.willLive = true;
  }

  // do the plan
  act(): void {
    this.living = this.willLive;
  }
}
